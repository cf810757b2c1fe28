import { hasOpposites, SORTINGS } from '../grid/classes';
import { alike } from '../puzzle/colouring';
import { asStated } from '../puzzle/problem';
import { seededRandom, type Random } from '../util/random';
import { shapesOf } from '../grid/shapes';
import { activeCells, neighboursOf, type Cell } from '../grid/board';
import { cagesOf, type Cage } from '../puzzle/cages';
import { bit, digitIn, entryOf, setOf, slotsFor } from '../grid/digits';
import { ROLES, type ArrowEnd, type Fact } from '../puzzle/facts';
import { range, total } from '../util/lists';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import { loopReadings } from '../puzzle/readings';
import { completes } from '../puzzle/truth';
import type { Sample } from './random-puzzle';

/** Makers of each type of fact about a cage, aimed near enough to the solution to be true about half the time. */
function factMakers(random: Random, { puzzle, solution }: Sample, cage: Cage): (() => Fact[])[] {
  const { board } = puzzle;
  const flip = () => random.below(2) > 0;
  const some = (make: () => Fact) => () => range(1 + random.below(3)).map(make);
  const shape = solution.shapes[cage.id];
  const digits = shape.map((cell) => digitIn(solution.digits[cell]));
  const near = (cells: Cell[]) =>
    random.pick(flip() ? cells : cells.flatMap((at) => neighboursOf(board, at)));
  const cell = near(shape);
  const other = random.pick(neighboursOf(board, cell));
  const hidden = cagesOf(puzzle).filter((each) => each.hidden);
  const open = random.below(4) ? {} : { open: true as const };
  const by = random.pick(SORTINGS);
  const anyCage: (() => Fact[])[] = [
    () => [{ type: 'struck-digit', cell, digit: random.pick(board.digits) }],
    () => [alike(cell, other, by, !hasOpposites(by) || flip())],
    () => [{ type: 'digit', cage: cage.id, digit: random.pick(board.digits), held: flip() }],
    some(() => ({ type: 'sum', cage: cage.id, sum: total(digits) + random.below(3) - 1 })),
    some(() => ({
      type: 'set',
      cage: cage.id,
      digits: setOf(flip() ? digits : digits.with(0, random.pick(board.digits))),
    })),
    () => [{ type: 'struck-set', cage: cage.id, digits: setOf(digits.with(0, random.pick(board.digits))) }],
  ];
  const hiddenCage: typeof anyCage = [
    () => [{ type: 'member', cage: cage.id, cell, inside: flip() }],
    () => [{ type: 'takes-one', cage: cage.id, cells: [Math.min(cell, other), Math.max(cell, other)] }],
    () => [{ type: 'caged', cell, caged: flip() }],
    some(() => ({ type: 'among', cell, cage: (flip() ? cage : random.pick(hidden)).id, ...open })),
    () => [{ type: 'edge', cells: [Math.min(cell, other), Math.max(cell, other)], joined: flip() }],
    () => [
      { type: 'struck-shape', cage: cage.id, cells: flip() ? shape : random.pick(shapesOf(board, cage)) },
    ],
  ];
  const makers = cage.hidden ? [...anyCage, ...hiddenCage] : anyCage;
  const flight = solution.loops.flat().find(({ from }) => from === cage.id);
  if (!flight) return makers;
  const rivals = cagesOf(puzzle).filter((each) => each.rule === cage.rule && each !== cage);
  const end = (): ArrowEnd => (flip() ? { cage: random.pick(rivals).id } : { cell: near([flight.target]) });
  const { target, sum } = flip() ? flight : random.pick(loopReadings(board));
  const role = random.pick(ROLES);
  const rival = random.pick(rivals).id;
  return [
    ...makers,
    some(() => ({ type: 'plays', cage: cage.id, role, digit: random.pick(digits) })),
    () => [{ type: 'linked', cages: [Math.min(cage.id, rival), Math.max(cage.id, rival)] }],
    some(() => ({ type: 'role', cell, role: random.pick(ROLES) })),
    () => [{ type: 'arrow', from: cage.id, to: end(), state: 'certain' }],
    () => [{ type: 'arrow', from: cage.id, to: end(), state: 'ruled-out' }],
    some(() => ({ type: 'arrow', from: cage.id, to: end(), state: 'possible', ...open })),
    () => [{ type: 'unpointed', cell: near([flight.target]) }],
    () => [{ type: 'struck-reading', cage: cage.id, reading: { target, sum } }],
  ];
}

function randomMove(random: Random, sample: Sample): Move {
  const { puzzle, solution } = sample;
  const cages = cagesOf(puzzle);
  if (cages.length && random.below(4) > 0)
    return random
      .pick(factMakers(random, sample, random.pick(cages)))()
      .map((note) => ({ note }));
  const blanks = activeCells(puzzle.board).filter((cell) => !puzzle.givens[cell]);
  if (!blanks.length) return [];
  const cell = random.pick(blanks);
  const digit = random.below(2) ? solution.digits[cell] : entryOf(random.pick(puzzle.board.digits));
  const marks = bit(digit) | (setOf(puzzle.board.digits) & random.below(2 ** slotsFor(puzzle.board.digits)));
  return [
    random.below(2) ? { layer: 'digits', cell, value: digit } : { layer: 'centre', cell, value: marks },
  ];
}

export interface Play {
  /** How many moves to try. */
  moves: number;
  /** How many of them may disagree with the sample's solution. With none, the position can be completed. */
  slips?: number;
}

/** Digits, centre marks and facts of every type. */
export function randomMoves(seed: number, sample: Sample, { moves, slips = 0 }: Play): Move[] {
  const random = seededRandom(seed);
  const { puzzle, solution } = sample;
  const played: Move[] = [];
  const wrong: Move[] = [];
  let position = startPosition(puzzle);
  for (const move of range(moves).map(() => randomMove(random, sample))) {
    const next = afterMoves(position, [move]);
    if (completes(asStated(puzzle), next, solution)) {
      position = next;
      played.push(move);
    } else wrong.push(move);
  }
  for (const move of wrong.slice(0, slips)) played.splice(random.below(played.length + 1), 0, move);
  return played;
}

export const randomPosition = (seed: number, sample: Sample, play: Play): Position =>
  afterMoves(startPosition(sample.puzzle), randomMoves(seed, sample, play));
