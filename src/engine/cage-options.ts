import { digitsOf, SET_SIZE, setOf, setsMaking, setText, type DigitSet } from '../grid/digits';
import { caseLines, casesTexts } from '../hints/case-wording/argument';
import { argumentAgainst } from '../hints/case-wording/prove';
import { knowledgeOf } from '../hints/knowledge/learn';
import { loopSets } from '../hints/knowledge/loop-sums';
import { casesIn, sentence, withoutRepeats } from '../hints/proof/lines';
import { fitting } from '../hints/proof/phrases';
import { fillingsOf } from '../hints/tables/fillings';
import { readCages } from '../puzzle/cage-state';
import type { CageId } from '../puzzle/cages';
import type { Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { roleDigits } from '../puzzle/readings';
import type { CageOptions, Option, SetVerdict } from './answers';

const MOST_SHAPES_LISTED = 48;

/** The values that are left and those that are struck out, each once, in the order of their keys. */
function optionsOf<T>(left: readonly T[], struck: readonly T[], keyOf: (value: T) => number[]): Option<T>[] {
  const options = new Map<string, Option<T>>();
  // As characters, the numbers of a key sort in their own order.
  const add = (option: Option<T>) => options.set(String.fromCharCode(...keyOf(option.value)), option);
  for (const value of left) add({ value, struck: false });
  for (const value of struck) add({ value, struck: true });
  return [...options].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, option]) => option);
}

/** The digit sets, readings and shapes that the board leaves a cage: the very lists that hints reason from. */
export function cageOptions(problem: Problem, position: Position, id: CageId): CageOptions {
  const k = knowledgeOf(problem, position);
  const cage = k.cages[id];
  const notes = k.notes[id];
  const { struckReadings } = readCages(problem, position.facts).cages[id];
  const fillings = cage.repeats ? undefined : fillingsOf(k, cage);
  const sets = optionsOf(fillings?.sets ?? [], notes.struckSets, (set) => [...digitsOf(set)]);
  const readings = optionsOf(
    fillings?.readings ?? [],
    struckReadings.map((reading) => ({
      ...reading,
      digits: setOf(Object.values(roleDigits(problem.board, reading))),
    })),
    ({ target, sum }) => [target, sum],
  );
  const shapes = optionsOf(
    (fillings?.fits.map(({ shape }) => shape) ?? notes.shapes).map((shape) => [...shape]),
    notes.struckShapes.map((shape) => [...shape]),
    (shape) => shape,
  );
  const onPaper =
    cage.kind === 'pigeon' ? loopSets(k.board) : setsMaking(k.board.digits, cage.size, cage.sum);
  // Nobody asks about a set that lacks a digit already written in the cage, and most sets do.
  const written = setOf(notes.known.map((cell) => position.digits[cell]).filter(Boolean));
  const ruledOut = fillings
    ? onPaper.filter((set) => !(written & ~set) && !sets.some(({ value }) => value === set))
    : [];
  ruledOut.sort((a, b) => setText(a).localeCompare(setText(b)));
  return { sets, ruledOut, readings, shapes: shapes.slice(0, MOST_SHAPES_LISTED), shapeCount: shapes.length };
}

/** Why a cage whose digits differ cannot be this set of digits, from its own cells, sum and readings. */
export function whyNotSet(problem: Problem, position: Position, id: CageId, set: DigitSet): SetVerdict {
  const k = knowledgeOf(problem, position);
  const cage = k.cages[id];
  if (cage.repeats || SET_SIZE[set] !== cage.size || set & ~setOf(k.board.digits))
    throw new Error(`Cage ${cage.name} does not hold a set of ${SET_SIZE[set]} such digits.`);
  if (fillingsOf(k, cage).sets.includes(set)) return { result: 'possible' };
  const says = { type: 'set', cage: id, among: [set] } as const;
  const cases = [{ says, argument: argumentAgainst(k, { cage: id, supposed: [says] }) }];
  const why = withoutRepeats(caseLines(k, cases));
  return { result: 'ruled-out', text: sentence(fitting(casesTexts(k, cases))), why, cases: casesIn(why) };
}
