import { likenessText } from '../../../src/grid/classes';
import { cellName, cellNames, type Cell } from '../../../src/grid/board';
import { bit, digitsOf, entryOf, SET_SIZE, setOf, setText, type DigitSet } from '../../../src/grid/digits';
import { cagesOf } from '../../../src/puzzle/cages';
import {
  claimKey,
  claimsOf,
  factKey,
  listKey,
  ROLES,
  type Fact,
  type FactOf,
} from '../../../src/puzzle/facts';
import { moveIn } from '../../../src/puzzle/jottings';
import { readNotes } from '../../../src/puzzle/notes';
import { afterMoves, factsOf, type Change, type Move, type Position } from '../../../src/puzzle/position';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { ascending, unique } from '../../../src/util/lists';
import { allOf, oneOf } from '../../../src/util/words';
import { isNoted } from '../../board/cages/drawn-cages';
import type { Trial } from '../../game/trials';
import { sumsOnOffer } from '../controls/value-pads';

/** What a trial began by supposing. */
export interface Supposition {
  text: string;
  /** What says that it is false, on the board as it was before the trial. Empty if the notation cannot. */
  opposite: Move;
}

/** What a claim is about: a cell's digit, or else the `claimKey` of a note. */
type Subject = Cell | string;

function subjectOf(change: Change): Subject {
  if ('layer' in change) return change.cell;
  const fact = 'note' in change ? change.note : change.erase;
  return fact.type === 'struck-digit' ? fact.cell : claimKey(fact);
}

/** The digits that the cell's own digit, or else its marks and strikes, allow it. */
function allowedIn({ board }: Puzzle, position: Position, cell: Cell): DigitSet {
  if (position.digits[cell]) return bit(position.digits[cell]);
  const struck = factsOf(position, 'struck-digit').filter((fact) => fact.cell === cell);
  return (position.centre[cell] || setOf(board.digits)) & ~setOf(struck.map(({ digit }) => digit));
}

/** The digits that a cell has lost, other than those that it saw: to mark what is plain is to suppose nothing. */
function lostBy(puzzle: Puzzle, before: Position, now: Position, cell: Cell): DigitSet {
  const peers = puzzle.board.houses.filter((house) => house.includes(cell)).flat();
  const seen = setOf(peers.map((peer) => (peer === cell ? 0 : before.digits[peer])).filter(Boolean));
  return allowedIn(puzzle, before, cell) & ~allowedIn(puzzle, now, cell) & ~seen;
}

/** A note, or the entries of a closed list. */
const notesOn = ({ facts }: Position, key: string): Fact[] =>
  claimsOf(Object.values(facts).filter((fact) => claimKey(fact) === key)).flat();

/** Whether `now` says something of the subject that `before` does not. */
function claims(puzzle: Puzzle, before: Position, now: Position, subject: Subject): boolean {
  if (typeof subject === 'number')
    return now.digits[subject]
      ? now.digits[subject] !== before.digits[subject]
      : !!lostBy(puzzle, before, now, subject);
  const [had, has] = [notesOn(before, subject), notesOn(now, subject)];
  return has.length > 0 && !(had.length && had.every((fact) => isNoted(now.facts, fact)));
}

/** Whether `now` still says all that `supposing` did. */
function keeps(puzzle: Puzzle, supposing: Position, now: Position, subject: Subject): boolean {
  if (typeof subject === 'number')
    return !(allowedIn(puzzle, now, subject) & ~allowedIn(puzzle, supposing, subject));
  const has = notesOn(now, subject);
  return has.length > 0 && has.every((fact) => isNoted(supposing.facts, fact));
}

function ofCell(puzzle: Puzzle, before: Position, supposing: Position, cell: Cell): Supposition {
  const name = cellName(puzzle.board, cell);
  const supposed = allowedIn(puzzle, supposing, cell);
  const marking = (value: DigitSet): Move => [{ layer: 'centre', cell, value }];
  if (!supposing.digits[cell] && supposing.centre[cell] === before.centre[cell]) {
    const lost = lostBy(puzzle, before, supposing, cell);
    return {
      text: `${name} is not ${oneOf(digitsOf(lost))}`,
      opposite:
        SET_SIZE[lost] > 1 ? marking(lost) : [{ layer: 'digits', cell, value: entryOf(digitsOf(lost)[0]) }],
    };
  }
  const left = before.centre[cell] & ~supposed;
  return {
    text: `${name} is ${oneOf(digitsOf(supposed))}`,
    opposite:
      left && left !== before.centre[cell]
        ? marking(left)
        : digitsOf(supposed).map((digit) => ({ note: { type: 'struck-digit', cell, digit } })),
  };
}

/** Takes the supposed entries out of the list that was there, or else writes a list of all the others. */
function withoutEntries(before: Position, supposed: readonly Fact[], whole: readonly Fact[]): Move {
  const had = notesOn(before, claimKey(supposed[0]));
  const isSupposed = (fact: Fact) => supposed.some((own) => factKey(own) === factKey(fact));
  if (had.length) return had.filter(isSupposed).map((erase) => ({ erase }));
  return whole.filter((fact) => !isSupposed(fact)).map((note) => ({ note }));
}

function ofSums(puzzle: Puzzle, before: Position, supposed: FactOf<'sum'>[]): Supposition {
  const cage = cagesOf(puzzle)[supposed[0].cage];
  const sums = sumsOnOffer(puzzle.board, cage);
  return {
    text: `cage ${cage.name} sums to ${oneOf(ascending(supposed.map(({ sum }) => sum)))}`,
    opposite: withoutEntries(
      before,
      supposed,
      sums.map((sum) => ({ ...supposed[0], sum })),
    ),
  };
}

function ofSets(puzzle: Puzzle, before: Position, supposed: FactOf<'set'>[]): Supposition {
  const sets = oneOf(supposed.map(({ digits }) => setText(digits)));
  const struck = supposed.map((fact): Fact => ({ ...fact, type: 'struck-set' }));
  return {
    text: `cage ${cagesOf(puzzle)[supposed[0].cage].name} is ${sets}`,
    opposite: withoutEntries(before, supposed, struck),
  };
}

function ofPlays(puzzle: Puzzle, before: Position, supposed: FactOf<'plays'>[]): Supposition {
  const [first] = supposed;
  return {
    text: `the ${first.role} digit of cage ${cagesOf(puzzle)[first.cage].name} is ${oneOf(ascending(supposed.map(({ digit }) => digit)))}`,
    opposite: withoutEntries(
      before,
      supposed,
      puzzle.board.digits.map((digit) => ({ ...first, digit })),
    ),
  };
}

function ofRoles(puzzle: Puzzle, before: Position, supposed: FactOf<'role'>[]): Supposition {
  const [{ cell }] = supposed;
  // A cell that may be in no pigeon cage may have no role at all.
  const isCaged = readNotes(puzzle, before.facts).cages.some(
    ({ cage, inside }) => cage.kind === 'pigeon' && inside.includes(cell),
  );
  const roles = isCaged ? ROLES.map((role): Fact => ({ type: 'role', cell, role })) : [];
  return {
    text: `${cellName(puzzle.board, cell)} is the ${oneOf(supposed.map(({ role }) => role))} digit`,
    opposite: withoutEntries(before, supposed, roles),
  };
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
    case 'alike': {
      const text = `${allOf(fact.cells.map(name))} ${likenessText(fact.by, fact.same)}`;
      // Only odd and even leave nothing in between.
      return fact.by === 'parity' ? denied(text, { ...fact, same: !fact.same }) : denied(text);
    }
    case 'linked':
      return denied(
        `${allOf(fact.cages.map(cage))} are linked`,
        ...[fact.cages, fact.cages.toReversed()].map(([from, to]): Fact => ({
          type: 'arrow',
          from,
          to: { cage: to },
          state: 'ruled-out',
        })),
      );
    case 'arrow': {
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

function ofNotes(puzzle: Puzzle, before: Position, notes: Fact[]): Supposition | undefined {
  const sums = notes.filter((fact) => fact.type === 'sum');
  if (sums.length) return ofSums(puzzle, before, sums);
  const roles = notes.filter((fact) => fact.type === 'role');
  if (roles.length) return ofRoles(puzzle, before, roles);
  const sets = notes.filter((fact) => fact.type === 'set');
  if (sets.length) return ofSets(puzzle, before, sets);
  const plays = notes.filter((fact) => fact.type === 'plays');
  if (plays.length) return ofPlays(puzzle, before, plays);
  return listKey(notes[0]) ? undefined : ofFact(puzzle, notes[0]);
}

/** The changes that may claim something. Marks that a digit clears in its own move are no claim of their own. */
function claimsIn(move: Move): Move {
  const digits = move.filter((change) => 'layer' in change && change.layer === 'digits');
  return digits.length ? digits : move.filter((change) => !('layer' in change) || change.layer === 'centre');
}

/**
 * The trial's first claim, as it was when it last stood alone: all else may rest on that. Nothing if the trial began
 * with several at once, or if that claim has since been changed or taken back, with the rest left standing.
 */
export function suppositionOf(puzzle: Puzzle, position: Position, trial: Trial): Supposition | undefined {
  const before = trial.before.position;
  let now = before;
  let claimed: Subject[] = [];
  let first: { subject: Subject; supposing: Position } | undefined;
  for (const whole of trial.edits.map(moveIn)) {
    const move = claimsIn(whole);
    const wasBare = !claimed.length;
    // Corner marks and colours mean what the player likes, so one that comes first may be the real supposition.
    if (wasBare && !move.length && whole.length) return undefined;
    now = afterMoves(now, [move]);
    claimed = unique([...claimed, ...move.map(subjectOf)]).filter((own) => claims(puzzle, before, now, own));
    if (wasBare) first = undefined;
    if (claimed.length === 1 && (wasBare || claimed[0] === first?.subject))
      first = { subject: claimed[0], supposing: now };
  }
  if (!first || !keeps(puzzle, first.supposing, position, first.subject)) return undefined;
  const { subject, supposing } = first;
  return typeof subject === 'number'
    ? ofCell(puzzle, before, supposing, subject)
    : ofNotes(puzzle, before, notesOn(supposing, subject));
}
