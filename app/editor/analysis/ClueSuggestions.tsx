import { useMemo, useState } from 'react';
import type { Draft } from '../../../src/draft/draft';
import type { HumanLevel } from '../../../src/puzzle/puzzle';
import { capital } from '../../../src/util/words';
import { useAnswer } from '../../engine/use-answer';
import { LEVEL_NAMES } from '../../library/catalogue';
import { Choice } from '../../ui/Choice';
import type { Update } from '../tools/tool';
import styles from './analysis.module.css';
import { Heading, Offer, Remedy } from './Offer';
import type { Analysis } from './use-analysis';
import { awaited, effectText, suggestionsText } from './wording';
import { WorkerEditButton, type WorkerEdits } from './worker-edits';

interface Props {
  draft: Draft;
  analysis: Analysis;
  level: HumanLevel;
  onLevel: (level: HumanLevel) => void;
  edits: WorkerEdits;
  act: (update: Update) => void;
  onClose: () => void;
}

export function ClueSuggestions({ draft, analysis, level, onLevel, edits, act, onClose }: Props) {
  const [unwanted, setUnwanted] = useState<string[]>([]);
  const [seed, setSeed] = useState(0);
  const offered = useAnswer('clueSorts', [draft]);
  const request = useMemo(() => {
    const wanted = offered.answer?.filter(({ name }) => !unwanted.includes(name));
    return wanted && { level, seed, sorts: wanted.map(({ id }) => id) };
  }, [offered.answer, unwanted, level, seed]);
  const solvable = analysis.verdict.answer && 'solution' in analysis.verdict.answer;
  const found = useAnswer('suggestClues', request && solvable ? [draft, request] : undefined);
  const waiting = { ...found, pending: found.pending || offered.pending || analysis.verdict.pending };
  const toggle = (name: string) =>
    setUnwanted(unwanted.includes(name) ? unwanted.filter((own) => own !== name) : [...unwanted, name]);
  const sorts = offered.latest ?? [];
  return (
    <div className={styles.help}>
      <Heading title="Suggested clues" onClose={onClose} />
      <Choice label="Level to aim for" hideLabel options={LEVEL_NAMES} value={level} onChange={onLevel} />
      {sorts.length > 1 && (
        <fieldset aria-label="Clues to use" className={styles.remedies}>
          {sorts.map(({ id, name }) => (
            <Remedy key={id} aria-pressed={!unwanted.includes(name)} onClick={() => toggle(name)}>
              {name}
            </Remedy>
          ))}
        </fieldset>
      )}
      <p aria-live="polite" aria-busy={waiting.pending}>
        {awaited(waiting) ?? suggestionsText(found.answer, level)}
      </p>
      <ul aria-label="Suggested clues">
        {found.answer?.clues.map((clue) => (
          <Offer
            key={clue.text}
            preview={clue}
            title={`${capital(clue.text)}.`}
            action="Add"
            onTake={() =>
              act({
                draft: { ...draft, ...clue.change },
                selection: clue.cells,
                notice: `Added ${clue.text}.`,
              })
            }
          >
            {effectText(clue, level)}
          </Offer>
        ))}
      </ul>
      {found.answer?.stuck !== 0 && (
        <div className={styles.remedies}>
          <Remedy onClick={() => setSeed(seed + 1)}>Look again</Remedy>
          <WorkerEditButton edits={edits} edit="finish" request={request} disabled={!solvable} />
        </div>
      )}
    </div>
  );
}
