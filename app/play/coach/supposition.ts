import { cellName, cellNames, type Cell } from '../../../src/grid/board';
import { bit, has, type Digit } from '../../../src/grid/digits';
import { cagesOf } from '../../../src/puzzle/cages';
import { isOpen, type Fact } from '../../../src/puzzle/facts';
import { moveIn } from '../../../src/puzzle/jottings';
import type { Change, Move, Position } from '../../../src/puzzle/position';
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

/** Nothing unless the trial's first claim is one digit or one note, since only then is its opposite plain. */
export function suppositionOf(
  puzzle: Puzzle,
  position: Position,
  { before, edits }: Trial,
): Supposition | undefined {
  const claims = edits.map((edit) => moveIn(edit).filter((change) => stands(position, change)));
  const [claim, another] = claims.find((move) => move.length) ?? [];
  if (!claim || another) return undefined;
  if (!('layer' in claim)) return 'note' in claim ? ofFact(puzzle, claim.note) : undefined;
  const { cell, value } = claim;
  return {
    text: `${cellName(puzzle.board, cell)} is ${value}`,
    opposite: withoutDigit(before.position, cell, value),
  };
}
