// SudokuPad's cages: killers, cosmetics, metadata, and hidden ones that only its checker sees.
import * as v from 'valibot';
import type { Board, Cell } from '../../grid/board';
import { cellUnder } from '../../grid/glyph';
import { CLUE_KINDS, clueOf, type Clue } from '../../kinds/registry';
import { ascending } from '../../util/lists';
import { cellsKey } from '../common/cells';
import { NO_INK, Text } from '../common/ink';
import { Place, pointAt } from '../common/parts';
import { refuse } from '../common/refusal';
import type { Frame } from '../common/sheet';
import { cageGlyphs, isTransparent, type CageStyle, type FoundGrid } from '../drawn-grid/drawn-grid';
import { isCredit, listOf } from '../drawn-grid/fields';
import { isFogCage } from '../common/fog';

export const Cage = v.looseObject({ cells: listOf(Place), value: Text, sum: Text });
export type Cage = v.InferOutput<typeof Cage>;

export const isMetadata = (cage: Cage): boolean => !cage.cells.length || isCredit(cage.value);

const isHidden = (cage: Cage): boolean => !!cage.hidden || cage.style === 'hidden';

/** Old files mark no cage as a killer, so a cage is one unless it has the colours of a cosmetic. */
function styleOf(cage: Cage): CageStyle {
  if (cage.type || (cage.style && cage.style !== 'killer')) return 'mark';
  if (cage.unique === true) return 'killer';
  if (cage.unique === false) return 'repeats';
  if (isTransparent(cage.outlineC)) return 'mark';
  return cage.outlineC || cage.fontC ? 'outline' : 'killer';
}

/** A label that disagrees with the sum behind it stands for some other rule, so it is not left a number. */
const labelOf = ({ value, sum }: Cage): string =>
  /^\d+$/.test(value) && sum && Number(sum) !== Number(value) ? `${value}, sum ${sum}` : value || sum;

function middlesOf(frame: Frame, { cells }: Cage) {
  const stray = cells.find(([y, x]) => cellUnder(frame.sheet, { x, y }) === undefined);
  if (stray) refuse(`[${stray.join()}] lies outside the grid.`);
  return cells.map(([row, col]) => pointAt([Math.floor(row) + 0.5, Math.floor(col) + 0.5], frame));
}

/** Its cells, or none if it reaches into the margin. */
function cellsOf(frame: Frame, cage: Cage): Cell[] {
  const cells = middlesOf(frame, cage).flatMap((at) => cellUnder(frame, at) ?? []);
  return cells.length === cage.cells.length ? ascending(cells) : [];
}

export const drawnCages = (frame: Frame, cages: Cage[]): FoundGrid['cages'] =>
  cages
    .filter((cage) => !isMetadata(cage) && !isHidden(cage) && !isFogCage(cage))
    .map((cage) => {
      const cells = cellsOf(frame, cage);
      const glyphs = cageGlyphs(
        frame,
        middlesOf(frame, cage),
        cage.value,
        cage.outlineC ?? cage.borderColor,
        cage.fontC ?? cage.textColor,
      );
      return { style: cells.length ? styleOf(cage) : 'mark', cells, text: labelOf(cage), glyphs };
    });

/** A diagonal, if that is what the cells are. */
function withoutRepeats(board: Board, cells: Cell[]): Clue {
  const toggles = CLUE_KINDS.filter(({ form }) => form.gesture === 'toggle');
  const named = toggles.find((kind) => {
    const [first, second] = kind.constraints(kind.form.make([], '', board), board);
    return !second && first?.type === 'different' && cellsKey(first.cells) === cellsKey(cells);
  });
  return named ? clueOf(named, named.form.make([], '', board)) : { kind: 'extra-region', cells };
}

/** The setter has drawn these in some other way, so they get no picture of ours. */
export function hiddenRules(
  frame: Frame,
  board: Board,
  cages: Cage[],
): Pick<FoundGrid, 'clues' | 'colours' | 'unread'> {
  const hidden = cages.filter((cage) => !isMetadata(cage) && isHidden(cage) && !isFogCage(cage));
  const sets = hidden.filter(({ unique }) => unique).map((cage) => cellsOf(frame, cage));
  const clues = sets
    .filter(
      (cells) => cells.length && !board.houses.some((house) => cells.every((cell) => house.includes(cell))),
    )
    .map((cells) => withoutRepeats(board, cells));
  return {
    clues,
    colours: clues.map((clue) => ({ clue, colour: NO_INK })),
    unread: hidden.some(({ value, sum }) => value || sum) ? ['sums that are not drawn as cages'] : [],
  };
}
