// A negative rule spares the edges that its own constraint marks, and those where another's dot overrides it.
import type { Board } from '../../grid/board';
import type { Clue } from '../../kinds/registry';
import { range } from '../../util/lists';
import type { Crop } from '../common/crop';
import { edgeCells, type MakerConstraint } from './constraints';

const [NON_CONSECUTIVE, DIFFERENCE, RATIO, XV] = [15, 200, 201, 202];

const KINDS = new Map<number, 'non-consecutive' | 'no-ratio' | 'no-xv'>([
  [NON_CONSECUTIVE, 'non-consecutive'],
  [DIFFERENCE, 'non-consecutive'],
  [RATIO, 'no-ratio'],
  [XV, 'no-xv'],
]);

export const hasNegative = ({ type, negative }: MakerConstraint): boolean =>
  type === NON_CONSECUTIVE || (KINDS.has(type) && negative.length > 0);

/** Whether a dot with this value lifts a rule against these differences. */
function liftsDifferences(
  dots: MakerConstraint,
  value: number,
  differences: number[],
  greatest: number,
): boolean {
  if (dots.type === DIFFERENCE) return value === 1 && differences.includes(1);
  const spanned = range(Math.floor(greatest / Math.max(value, 1))).map((i) => (i + 1) * (value - 1));
  return dots.overrideNegativeDifferences !== false && spanned.some((gap) => differences.includes(gap));
}

export function negativeOf(own: MakerConstraint, all: MakerConstraint[], crop: Crop, board: Board): Clue {
  const kind = KINDS.get(own.type)!;
  const values = own.type === NON_CONSECUTIVE ? [1] : own.negative;
  const lifts = (dots: MakerConstraint, value: number) =>
    kind === 'non-consecutive'
      ? liftsDifferences(dots, value, values, Math.max(...board.digits))
      : dots.type === DIFFERENCE && dots.overrideNegativeRatios !== false;
  const marks = (
    kind === 'no-xv' ? [own] : all.filter(({ type }) => type === DIFFERENCE || type === RATIO)
  ).flatMap((dots) =>
    dots.clues.map(({ edge, value }) => ({
      edge,
      type: dots.type,
      spared: dots === own || lifts(dots, Number(value)),
    })),
  );
  const ofOtherColour = marks.filter(({ type }) => KINDS.get(type) !== kind);
  return {
    kind,
    values,
    except: marks.filter(({ spared }) => spared).map(({ edge }) => edgeCells(crop, edge)),
    ...(ofOtherColour.length > 0 && ofOtherColour.every(({ spared }) => !spared) && { ownDots: true }),
  };
}
