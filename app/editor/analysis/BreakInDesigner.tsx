import { useMemo, useRef, useState } from 'react';
import { shallow } from 'zustand/shallow';
import type { Draft } from '../../../src/draft/draft';
import { cellName, type Cell } from '../../../src/grid/board';
import type { HumanLevel } from '../../../src/puzzle/puzzle';
import { uniqueBy } from '../../../src/util/lists';
import type { BreakInDesign, BreakInWish, Step } from '../../../src/worker/api';
import { useAnswer } from '../../engine/use-answer';
import { LEVEL_NAMES } from '../../library/catalogue';
import { Choice } from '../../ui/Choice';
import type { Update } from '../tools/tool';
import styles from './analysis.module.css';
import { Heading, Offer, Remedy, reveal } from './Offer';
import type { Analysis } from './use-analysis';
import { addedText, awaited, openingText, withoutText } from './wording';

/** A step of the path that the setter wants first, with the cell that it leads to. */
export type Marked = Pick<Step, 'technique' | 'name'> & { cell?: Cell };

interface Props {
  draft: Draft;
  analysis: Analysis;
  selection: readonly Cell[];
  marked?: Marked;
  level: HumanLevel;
  onLevel: (level: HumanLevel) => void;
  act: (update: Update) => void;
  onClose: () => void;
}

function Design({ draft, act, design }: Pick<Props, 'draft' | 'act'> & { design: BreakInDesign }) {
  const { change, opening, added } = design;
  const isWhole = design.layout === undefined;
  const designed = useMemo(() => ({ ...draft, ...change }), [draft, change]);
  const preview = useMemo(
    () => ({
      change,
      gained: opening.because.cells,
      cages: opening.because.cages,
      cells: opening.digit && [opening.digit.cell],
    }),
    [change, opening],
  );
  const way = useAnswer('wayIn', isWhole ? [designed, opening.technique] : undefined);
  return (
    <Offer
      preview={preview}
      title={`${isWhole ? 'A whole puzzle' : 'The opening alone'}, adding ${addedText(added)}.`}
      action="Take"
      onTake={() => act({ draft: designed, notice: `Added ${addedText(added)}.` })}
    >
      {openingText(draft, opening)}
      {isWhole && (
        <span className={styles.aside}>{awaited(way) ?? (way.answer && withoutText(way.answer))}</span>
      )}
    </Offer>
  );
}

export function BreakInDesigner({ draft, analysis, selection, marked, level, onLevel, act, onClose }: Props) {
  const [chosen, setChosen] = useState(marked?.technique ?? '');
  const [cell, setCell] = useState(marked?.cell);
  const seed = useRef(0);
  const ideas = uniqueBy(
    [...(useAnswer('breakInIdeas', [draft, level]).latest ?? []), ...(marked ? [marked] : [])],
    (idea) => idea.technique,
  );
  const technique = ideas.find((idea) => idea.technique === chosen)?.technique;
  const wish: BreakInWish = { level, technique, cell };
  // Any change to the draft or the wish ends the search.
  const [asked, setAsked] = useState(marked && { draft, wish, wantsWhole: true });
  const isAsked = asked?.draft === draft && shallow({ ...asked.wish, seed: 0 }, { ...wish, seed: 0 });
  const first = useAnswer('designBreakIn', isAsked ? [draft, asked.wish] : undefined);
  const layout = first.answer?.layout;
  const whole = useAnswer(
    'designWhole',
    isAsked && asked.wantsWhole && layout !== undefined ? [draft, asked.wish, layout] : undefined,
  );
  const found = layout === undefined ? first : whole;
  const designs = [first.answer, whole.answer].filter((design) => !!design);
  const result = analysis.verdict.answer?.result;
  const way = useAnswer('wayIn', result === 'one' ? [draft, technique] : undefined);

  const search = () => setAsked({ draft, wish: { ...wish, seed: ++seed.current }, wantsWhole: true });
  // An opening that has been found stays.
  const stop = () => setAsked(asked && first.answer && { ...asked, wantsWhole: false });

  const marking = cell ?? selection.findLast((own) => !draft.givens[own]);
  const outcome = designs.length
    ? 'Point at a design to see it on the board.'
    : 'None was found. Look again, or ask for something else. Whatever is drawn is kept, and may stand in the way.';
  return (
    <div className={styles.help}>
      <Heading title="Design a break-in" onClose={onClose} />
      {result === 'one' && !isAsked && (
        <p aria-label="Its way in" role="note">
          <strong>Its way in now.</strong>{' '}
          {awaited(way) ?? (way.answer ? openingText(draft, way.answer) : 'Singles alone solve it.')}
          {way.answer && <span className={styles.aside}>{withoutText(way.answer)}</span>}
        </p>
      )}
      <Choice label="Level to aim for" hideLabel options={LEVEL_NAMES} value={level} onChange={onLevel} />
      <div className={styles.remedies}>
        <select aria-label="Idea" value={technique ?? ''} onChange={({ target }) => setChosen(target.value)}>
          <option value="">Any idea</option>
          {ideas.map((idea) => (
            <option key={idea.technique} value={idea.technique}>
              {idea.name}
            </option>
          ))}
        </select>
        <Remedy
          aria-pressed={cell !== undefined}
          disabled={marking === undefined}
          onClick={() => setCell(cell === undefined ? marking : undefined)}
        >
          {marking === undefined
            ? 'Select a cell to find first'
            : `Find ${cellName(draft.board, marking)} first`}
        </Remedy>
        <Remedy
          variant="primary"
          disabled={result === 'none' || result === 'uneven'}
          onClick={found.pending ? stop : search}
        >
          {found.pending ? 'Stop' : isAsked ? 'Look again' : 'Design it'}
        </Remedy>
      </div>
      <p aria-live="polite" aria-busy={found.pending}>
        {awaited(found) ??
          (isAsked ? outcome : 'It adds cages, labels and givens, and keeps all that you have drawn.')}
      </p>
      <ul ref={first.answer && reveal} aria-label="Designs">
        {designs.map((design, n) => (
          <Design key={n} draft={draft} act={act} design={design} />
        ))}
      </ul>
    </div>
  );
}
