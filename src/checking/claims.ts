import type { Cell } from '../grid/board';
import { claimKey, claimsOf, type Fact } from '../puzzle/facts';
import type { Change, Move, Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';

/** One thing that a position says: a cell's digit or centre marks, a fact, or a whole list of facts. */
export interface PlayerClaim {
  /** Writes it on a board. */
  move: Move;
  cell?: Cell;
  facts: Fact[];
  /** The index of the move that last touched it. */
  since: number;
}

function touchedBy(change: Change): Cell | string | undefined {
  if (!('layer' in change)) return claimKey('note' in change ? change.note : change.erase);
  return change.layer === 'digits' || change.layer === 'centre' ? change.cell : undefined;
}

/** All that a position adds to the givens, oldest first by the moves that led to it. */
export function claimsIn(
  { givens }: Problem,
  position: Position,
  moves: readonly Move[] = [],
): PlayerClaim[] {
  const touched = new Map(
    moves.flatMap((move, index) => move.map((change) => [touchedBy(change), index] as const)),
  );
  const cells = position.digits.flatMap((digit, cell): PlayerClaim | [] => {
    const layer = digit ? 'digits' : 'centre';
    const value = position[layer][cell];
    if (givens[cell] || !value) return [];
    return { move: [{ layer, cell, value }], cell, facts: [], since: touched.get(cell) ?? 0 };
  });
  const notes = claimsOf(Object.values(position.facts)).map((facts) => ({
    move: facts.map((note) => ({ note })),
    facts,
    since: touched.get(claimKey(facts[0])) ?? 0,
  }));
  return [...cells, ...notes].sort((a, b) => a.since - b.since);
}
