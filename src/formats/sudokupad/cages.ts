// SudokuPad's cages: killers, cosmetics, metadata, and hidden ones that only its checker sees.
import * as v from 'valibot';
import type { CageStyle } from '../../drawings/cages';
import { cellsKey, type Board, type Cell } from '../../grid/board';
import { cellUnder } from '../../grid/glyph';
import { kindOf, togglesOn, type Clue } from '../../kinds/registry';
import { ascending, total } from '../../util/lists';
import { NO_INK, Text } from '../common/ink';
import { Place, pointAt } from '../common/parts';
import { refuse } from '../common/refusal';
import type { Crop } from '../common/crop';
import { cageGlyphs, isTransparent, type FoundGrid } from '../drawn-grid/drawn-grid';
import { isCredit, listOf } from '../drawn-grid/fields';
import { isFogCage } from '../common/fog';

export const PadCage = v.looseObject({ cells: listOf(Place), value: Text, sum: Text, cageValue: Text });
export type PadCage = v.InferOutput<typeof PadCage>;

export const isMetadata = (cage: PadCage): boolean => !cage.cells.length || isCredit(cage.value);

const isHidden = (cage: PadCage): boolean => !!cage.hidden || cage.style === 'hidden';

const isRestyled = (cage: PadCage): boolean => !!cage.type || (!!cage.style && cage.style !== 'killer');

/** Old files mark no cage as a killer, so a cage is one unless it has the colours of a cosmetic. */
function styleOf(cage: PadCage): CageStyle {
  if (cage.unique === true) return 'no-repeats';
  if (isRestyled(cage)) return 'mark';
  if (cage.unique === false) return 'repeats';
  if (isTransparent(cage.outlineC)) return 'mark';
  return cage.outlineC || cage.fontC ? 'outline' : 'no-repeats';
}

/** `cageValue` is a label too, perhaps after the cell that it stands in: "r1c1=15". */
const shownOn = ({ value, cageValue }: PadCage): string => cageValue.replace(/^r-?\d+c-?\d+=/i, '') || value;

/** A label that disagrees with the sum behind it stands for some other rule, so it is not left a number. */
function labelOf(cage: PadCage): string {
  const [shown, sum] = [shownOn(cage), cage.sum];
  return /^\d+$/.test(shown) && sum && Number(sum) !== Number(shown) ? `${shown}, sum ${sum}` : shown || sum;
}

function middlesOf(crop: Crop, { cells }: PadCage) {
  const stray = cells.find(([y, x]) => cellUnder(crop.canvas, { x, y }) === undefined);
  if (stray) refuse(`[${stray.join()}] lies outside the grid.`);
  return cells.map(([row, col]) => pointAt([Math.floor(row) + 0.5, Math.floor(col) + 0.5], crop));
}

/** Its cells, or none if it reaches into the margin. */
function cellsOf(crop: Crop, cage: PadCage): Cell[] {
  const cells = middlesOf(crop, cage).flatMap((at) => cellUnder(crop, at) ?? []);
  return cells.length === cage.cells.length ? ascending(cells) : [];
}

/** Whether it has no label, or a sum that a full set of digits makes anyway. */
function addsNoSum(board: Board, cage: PadCage): boolean {
  const isFull = cage.unique && cage.cells.length === board.digits.length;
  return !labelOf(cage) || (!!isFull && Number(labelOf(cage)) === total(board.digits));
}

/** It only forbids repeats, and is not drawn as a killer cage. */
const isRegion = (crop: Crop, board: Board, cage: PadCage): boolean =>
  !!cage.unique &&
  cellsOf(crop, cage).length > 0 &&
  (isHidden(cage) || (isRestyled(cage) && addsNoSum(board, cage)));

export const foundCages = (crop: Crop, board: Board, cages: PadCage[]): FoundGrid['cages'] =>
  cages
    .filter(
      (cage) => !isMetadata(cage) && !isHidden(cage) && !isFogCage(cage) && !isRegion(crop, board, cage),
    )
    .map((cage) => {
      const cells = cellsOf(crop, cage);
      const glyphs = cageGlyphs(
        crop,
        middlesOf(crop, cage),
        shownOn(cage),
        cage.outlineC ?? cage.borderColor,
        cage.fontC ?? cage.textColor,
      );
      return {
        style: cells.length ? styleOf(cage) : 'mark',
        cells,
        text: labelOf(cage),
        glyphs,
        distinct: cage.unique === true,
      };
    });

/** A diagonal, if that is what the cells are. */
function withoutRepeats(board: Board, cells: Cell[]): Clue {
  const named = togglesOn(board).find((clue) => {
    const [first, second] = kindOf(clue).constraints(clue, board);
    return !second && first?.type === 'different' && cellsKey(first.cells) === cellsKey(cells);
  });
  return named ?? { kind: 'extra-region', cells };
}

/** The cages that are extra regions. The setter has drawn a hidden one in some other way, so it gets no picture of ours. */
export function regionRules(
  crop: Crop,
  board: Board,
  cages: PadCage[],
): Pick<FoundGrid, 'clues' | 'colours' | 'unread'> {
  const placed = cages.filter((cage) => !isMetadata(cage) && !isFogCage(cage));
  const regions = placed
    .filter((cage) => isRegion(crop, board, cage))
    .map((cage) => ({ cage, cells: cellsOf(crop, cage) }))
    .filter(({ cells }) => !board.houses.some((house) => cells.every((cell) => house.includes(cell))))
    .map(({ cage, cells }) => ({ cage, clue: withoutRepeats(board, cells) }));
  const hasHiddenSum = placed.some((cage) => isHidden(cage) && !addsNoSum(board, cage));
  return {
    clues: regions.map(({ clue }) => clue),
    colours: regions.flatMap(({ cage, clue }) => (isHidden(cage) ? { clue, colour: NO_INK } : [])),
    unread: hasHiddenSum ? ['sums that are not drawn as cages'] : [],
  };
}
