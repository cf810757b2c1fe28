import { cellName, cellNames, type Cell } from '../../../src/grid/board';
import { bit, digitsOf, has, type Digit } from '../../../src/grid/digits';
import { cagesOf } from '../../../src/puzzle/cages';
import { claimKey, factKey, isOpen, type Fact } from '../../../src/puzzle/facts';
import { moveIn } from '../../../src/puzzle/jottings';
import { afterMoves, factsOf, type Change, type Move, type Position } from '../../../src/puzzle/position';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { allOf, oneOf } from '../../../src/util/words';
import { isNoted } from '../../board/drawing';
import type { Trial } from '../../game/trials';

/** What a trial began by supposing. */
export interface Supposition {
  text: string;
  /** What says that it is false, on the board as it was before the trial. */
  opposite: Move;
}

function withoutDigit({ centre }: Position, cell: Cell, digit: Digit): Move {
  const left = centre[cell] & ~bit(digit);
  return left && has(centre[cell], digit)
    ? [{ layer: 'centre', cell, value: left }]
    : [{ note: { type: 'struck-digit', cell, digit } }];
}

/** Nothing where the notation has no way to deny the fact. */
function ofFact(puzzle: Puzzle, fact: Fact): Supposition | undefined {
  const cages = cagesOf(puzzle);
  const name = (cell: Cell) => cellName(puzzle.board, cell);
  const cage = (id: number) => `cage ${cages[id].name}`;
  const is = (holds: boolean) => (holds ? 'is' : 'is not');
  const denied = (text: string, ...notes: Fact[]) => ({ text, opposite: notes.map((note) => ({ note })) });
  switch (fact.type) {
    case 'member':
      return denied(`${name(fact.cell)} ${is(fact.inside)} in ${cage(fact.cage)}`, {
        ...fact,
        inside: !fact.inside,
      });
    case 'caged':
      return denied(`${name(fact.cell)} ${is(fact.caged)} in a cage`, { ...fact, caged: !fact.caged });
    case 'edge':
      return denied(`${allOf(fact.cells.map(name))} ${fact.joined ? 'share a' : 'share no'} cage`, {
        ...fact,
        joined: !fact.joined,
      });
    case 'digit':
      return denied(`${cage(fact.cage)} holds ${fact.held ? '' : 'no '}${fact.digit}`, {
        ...fact,
        held: !fact.held,
      });
    case 'takes-one':
      return denied(
        `${cage(fact.cage)} takes ${oneOf(cellNames(puzzle.board, fact.cells))}`,
        ...fact.cells.map((cell): Fact => ({ type: 'member', cage: fact.cage, cell, inside: false })),
      );
    case 'struck-digit':
      return {
        text: `${name(fact.cell)} is not ${fact.digit}`,
        opposite: [{ layer: 'digits', cell: fact.cell, value: fact.digit }],
      };
    case 'arrow': {
      if (fact.state === 'possible') return undefined;
      const certain = fact.state === 'certain';
      const end = 'cage' in fact.to ? cage(fact.to.cage) : name(fact.to.cell);
      return denied(`${cage(fact.from)} ${certain ? 'points' : 'does not point'} at ${end}`, {
        ...fact,
        state: certain ? 'ruled-out' : 'certain',
      });
    }
    default:
      return undefined;
  }
}

/** A digit or a note that is still on the board; a slip that was mended is no supposition. */
function stands(position: Position, change: Change): boolean {
  if ('note' in change) return !isOpen(change.note) && isNoted(position.facts, change.note);
  return (
    'layer' in change &&
    change.layer === 'digits' &&
    change.value > 0 &&
    position.digits[change.cell] === change.value
  );
}

/** It takes away, for good, a centre mark or a note that was there before the trial. */
function narrows(before: Position, position: Position, change: Change): boolean {
  if ('erase' in change)
    return factKey(change.erase) in before.facts && !(factKey(change.erase) in position.facts);
  return (
    'layer' in change &&
    change.layer === 'centre' &&
    change.value > 0 &&
    (before.centre[change.cell] & ~change.value & ~position.centre[change.cell]) > 0
  );
}

const ofDigit = ({ board }: Puzzle, before: Position, cell: Cell, digit: Digit): Supposition => ({
  text: `${cellName(board, cell)} is ${digit}`,
  opposite: withoutDigit(before, cell, digit),
});

/** The cell's marks or the cage's list that a change is made in. */
const listOf = (change: Change): string =>
  'layer' in change
    ? `${change.layer} ${change.cell}`
    : claimKey('note' in change ? change.note : change.erase);

/** To take away every mark or sum but one, in a run of moves, is to suppose that one. */
function ofNarrowing(
  puzzle: Puzzle,
  before: Position,
  first: Change,
  moves: Move[],
): Supposition | undefined {
  const end = moves.findIndex((move) => move.some((change) => listOf(change) !== listOf(first)));
  const narrowed = afterMoves(before, end < 0 ? moves : moves.slice(0, end));
  if ('layer' in first) {
    const [digit, another] = digitsOf(narrowed.centre[first.cell]);
    return digit && !another ? ofDigit(puzzle, before, first.cell, digit) : undefined;
  }
  const [left, another] = factsOf(narrowed, 'sum').filter((fact) => claimKey(fact) === listOf(first));
  if (!left || another) return undefined;
  return { text: `cage ${cagesOf(puzzle)[left.cage].name} sums to ${left.sum}`, opposite: [{ erase: left }] };
}

/** Nothing unless the trial's first claim is a single one with a plain opposite. */
export function suppositionOf(puzzle: Puzzle, position: Position, trial: Trial): Supposition | undefined {
  const before = trial.before.position;
  const moves = trial.edits.map(moveIn);
  for (const [n, move] of moves.entries()) {
    // Marks that a digit clears in its own move are no claim of their own.
    const made = move.filter((change) => stands(position, change));
    const [claim, another] = made.length ? made : move.filter((change) => narrows(before, position, change));
    if (!claim) continue;
    if (another) return undefined;
    if (!made.length) return ofNarrowing(puzzle, before, claim, moves.slice(n));
    if ('layer' in claim) return ofDigit(puzzle, before, claim.cell, claim.value);
    return 'note' in claim ? ofFact(puzzle, claim.note) : undefined;
  }
  return undefined;
}
