// What a published puzzle's drawings were read as, and which are only drawn. Nothing in fog is named or shown.
import type { ReactNode } from 'react';
import { compile } from '../../../src/problem/compile';
import { confirming, switchingMeaning } from '../../../src/puzzle/choices';
import { meaningName, motifsOf, motifsWithoutMeaning, type Motif } from '../../../src/drawings/motifs';
import type { Cell } from '../../../src/grid/board';
import { isOnlyDrawn, reviewOf } from '../../../src/problem/review';
import { cellsOfClue } from '../../../src/puzzle/clues';
import type { Choices, Meaning, Puzzle } from '../../../src/puzzle/puzzle';
import { rulesText } from '../../../src/puzzle/rules-text';
import { fullAnswer } from '../../../src/puzzle/solution';
import { capital } from '../../../src/util/words';
import { Swatch } from '../../board/Swatch';
import { Switch } from '../../ui/Switch';
import styles from './Drawings.module.css';
import { MeaningChoice } from './MeaningChoice';

interface Props {
  puzzle: Puzzle;
  fogged: readonly Cell[];
  heading: 'h2' | 'h3';
  /** Without it, nothing can be changed. */
  onChange?: (choices: Choices) => void;
}

/** A puzzle with more is mostly decoration. */
const MOST_LISTED = 12;

/** A figure with no cells could lie anywhere, so it waits until the fog has gone. */
const sampleOf = ({ figures }: Motif, fogged: readonly Cell[]) =>
  figures.find(
    ({ cells, outline }) =>
      !fogged.length ||
      outline === 'outside' ||
      (cells.length > 0 && !cells.some((cell) => fogged.includes(cell))),
  );

function Entry({
  puzzle,
  fogged,
  motif,
  children,
}: Pick<Props, 'puzzle' | 'fogged'> & { motif?: Motif; children: ReactNode }) {
  const glyphs = (motif && sampleOf(motif, fogged)?.glyphs) ?? [];
  const oneCell = glyphs.map((glyph) =>
    glyph.type === 'shade' ? { ...glyph, cells: glyph.cells.slice(0, 1) } : glyph,
  );
  return (
    <li className={styles.entry}>
      <Swatch glyphs={oneCell} board={puzzle.board} />
      <div>{children}</div>
    </li>
  );
}

function wordingOf({ board }: Puzzle, { rules }: Meaning, fogged: readonly Cell[]): string {
  const isLit = (rule: Meaning['rules'][number]) =>
    !cellsOfClue(board, rule).some((cell) => fogged.includes(cell));
  return rulesText({ board, rules: rules.filter(isLit) })
    .slice(1)
    .map(({ text }) => text)
    .join(' ');
}

export function Readings({ puzzle, fogged, heading: Heading, onChange }: Props) {
  const entries = (puzzle.meanings ?? [])
    .map((meaning, index) => ({
      meaning,
      index,
      motif: motifsOf(puzzle).find(({ key }) => key === meaning.motif),
    }))
    .filter(({ meaning }) => !meaning.rules.every((rule) => isOnlyDrawn(puzzle, rule)))
    .filter(({ motif }) => !motif || sampleOf(motif, fogged));
  if (!entries.length) return null;
  return (
    <section>
      <Heading>How we read it</Heading>
      <ul className={styles.list}>
        {entries.map(({ meaning, index, motif }) => {
          const { source, rule } = meaningName(puzzle, meaning);
          const label = motif ? `${capital(source)}: ${rule}` : rule;
          return (
            <Entry key={index} puzzle={puzzle} fogged={fogged} motif={motif}>
              {onChange ? (
                <Switch
                  label={label}
                  description={wordingOf(puzzle, meaning, fogged)}
                  checked={!meaning.off}
                  onChange={(on) => onChange(switchingMeaning(puzzle, index, on))}
                />
              ) : (
                <p>{meaning.off ? `${label} (switched off)` : label}</p>
              )}
              {meaning.sentence && <q>{meaning.sentence}</q>}
              {meaning.byPlayer && meaning.rules[0].kind === 'formula' && (
                <code>{meaning.rules[0].maths}</code>
              )}
              {meaning.byPlayer && <small>Chosen by hand.</small>}
            </Entry>
          );
        })}
      </ul>
    </section>
  );
}

export function Unread({ puzzle, fogged, heading: Heading, onChange }: Props) {
  // In a puzzle that was set here, with no rule left in words, drawings are known to be decoration.
  const decorated = puzzle.setHere && reviewOf(puzzle).standing !== 'doubtful';
  const motifs = decorated ? [] : motifsWithoutMeaning(puzzle).filter((motif) => sampleOf(motif, fogged));
  const { unread = [] } = puzzle;
  // The setter's answer, or the player, has shown that they change nothing.
  const doubted = puzzle.confirmed || fullAnswer(compile(puzzle)) ? [] : reviewOf(puzzle).doubted;
  if (!motifs.length && !unread.length && !doubted.length) return null;
  return (
    <section>
      <Heading>Not checked here</Heading>
      <ul className={styles.list}>
        {motifs.slice(0, MOST_LISTED).map((motif) => (
          <Entry key={motif.key} puzzle={puzzle} fogged={fogged} motif={motif}>
            <p>{capital(motif.name)}: only drawn</p>
            {onChange && <MeaningChoice puzzle={puzzle} motif={motif} onChange={onChange} />}
          </Entry>
        ))}
        {motifs.length > MOST_LISTED && <li>Other drawings</li>}
        {unread.map((name) => (
          <li key={name}>{capital(name)}</li>
        ))}
        {doubted.slice(0, MOST_LISTED).map((sentence) => (
          <li key={sentence}>
            Not understood: <q>{sentence}</q>
          </li>
        ))}
        {onChange && unread.length + doubted.length > 0 && !motifs.length && (
          <li>
            <MeaningChoice puzzle={puzzle} onChange={onChange} />
          </li>
        )}
      </ul>
    </section>
  );
}

/** The finish asks for this. Here it can be taken back. */
export function Confirmation({ puzzle, onChange }: Required<Pick<Props, 'puzzle' | 'onChange'>>) {
  return (
    puzzle.confirmed && (
      <Switch
        label="These are all the rules"
        description="You confirmed them, so their one solution counts as solved."
        checked
        onChange={(on) => onChange(confirming(puzzle, on))}
      />
    )
  );
}
