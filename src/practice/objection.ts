import { completion } from '../checking/completion';
import { chainsOf, pigeonDeclarations } from '../checking/conflicts/chains';
import type { Conflict } from '../checking/conflicts/conflict';
import { conflicts } from '../checking/conflicts/conflicts';
import { snapshotOf } from '../checking/conflicts/snapshot';
import { cellName, colOf, rowOf, type Cell } from '../grid/board';
import { digitsOf } from '../grid/digits';
import { loopSums } from '../hints/knowledge/loop-sums';
import { cagesOf, type CageId } from '../puzzle/cages';
import { readNotes } from '../puzzle/notes';
import { afterMoves, type Change, type Move, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Job } from '../util/job';
import { total } from '../util/lists';
import { allOf, oneOf } from '../util/words';

/** What can be said against a try that an exercise did not ask for. */
export interface Objection {
  /** `open`: some solution may bear it out. */
  verdict: 'wrong' | 'open';
  /** Where the board shows it to be wrong. */
  reason?: string;
  conflicts: Conflict[];
}

/** Why a cage cannot name a cell, where that is plain from the address. */
function misaddressed(
  problem: Problem,
  { digits, facts }: Position,
  from: CageId,
  cell: Cell,
): string | undefined {
  const { board } = problem;
  const name = cellName(board, cell);
  const address = [rowOf(board, cell), colOf(board, cell)];
  const { cages } = readNotes(problem, facts);
  const { cage, inside } = cages[from];
  const held = inside.map((own) => digits[own]).filter(Boolean);
  const lacking = address.filter((digit) => !held.includes(digit));
  if (address[0] === address[1]) return `To name ${name}, cage ${cage.name} would need two ${address[0]}s.`;
  if (lacking.length > cage.size - held.length)
    return `To name ${name}, cage ${cage.name} would need the ${allOf(lacking.map(String))}, and has no room.`;
  const next = cages.find((other) => other.cage.rule === cage.rule && other.inside.includes(cell));
  if (!next) return cage.hidden ? undefined : `${name} is in no cage.`;
  const rest = held.filter((digit) => !address.includes(digit));
  const theirs = next.inside.map((own) => digits[own]).filter(Boolean);
  const sum = total(theirs);
  if (
    rest.length < 2 ||
    theirs.length < next.cage.size ||
    rest.every((digit) => `${sum}`.includes(`${digit}`))
  )
    return undefined;
  return `Naming ${name} leaves the ${allOf(rest.map(String))} to spell the sum of cage ${next.cage.name}, which is ${sum}.`;
}

function plainReason(problem: Problem, position: Position, change: Change): string | undefined {
  if ('layer' in change) {
    const marks = digitsOf(position.centre[change.cell]);
    if (!marks.length || marks.includes(change.value)) return undefined;
    return `The centre marks in ${cellName(problem.board, change.cell)} leave only ${oneOf(marks.map(String))}.`;
  }
  const note = 'note' in change ? change.note : undefined;
  if (
    note?.type === 'sum' &&
    cagesOf(problem)[note.cage].kind === 'pigeon' &&
    !loopSums(problem.board).includes(note.sum)
  )
    return `No cage on a loop can sum to ${note.sum}.`;
  return note?.type === 'arrow' && note.state === 'certain' && 'cell' in note.to
    ? misaddressed(problem, position, note.from, note.to.cell)
    : undefined;
}

/** A conflict would blame the whole chain, and with it the arrows that the exercise gives as right. */
function chainFault(problem: Problem, position: Position): string | undefined {
  const snapshot = snapshotOf(problem, position);
  return pigeonDeclarations(snapshot)
    .flatMap((pigeons) => chainsOf(pigeons))
    .find(({ fault }) => fault)?.fault;
}

export function* objectionTo(problem: Problem, position: Position, move: Move): Job<Objection> {
  const tried = afterMoves(position, [move]);
  const plain =
    move.map((change) => plainReason(problem, position, change)).find(Boolean) ?? chainFault(problem, tried);
  if (plain) return { verdict: 'wrong', reason: plain, conflicts: [] };
  const broken = conflicts(problem, tried).slice(0, 1);
  if (broken.length) return { verdict: 'wrong', reason: broken[0].text, conflicts: broken };
  return { verdict: (yield* completion(problem, tried)) === 'none' ? 'wrong' : 'open', conflicts: [] };
}
