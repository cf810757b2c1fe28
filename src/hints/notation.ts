import type { Conclusion } from './proof/deduction';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import type { Cell } from '../grid/board';
import type { CageId } from '../puzzle/cages';
import { bit } from '../grid/digits';
import { factKey, type Fact } from '../puzzle/facts';
import { afterMoves, factsOf, makeMove, type Change, type Move, type Position } from '../puzzle/position';

const erasing = (facts: Fact[]): Move => facts.map((erase) => ({ erase }));

const noting = (position: Position, facts: Fact[]): Move =>
  facts
    .filter((fact) => JSON.stringify(position.facts[factKey(fact)]) !== JSON.stringify(fact))
    .map((note) => ({ note }));

/** Writes a digit, and rubs it out of the marks that see it, so that the marks stay readable. */
function placing(k: Knowledge, { digits, centre }: Position, cell: Cell, digit: number): Move {
  const stale = centre.flatMap((marks, other): Change[] =>
    marks & bit(digit) && marks !== bit(digit) && !digits[other] && k.sees(cell, other)
      ? [{ layer: 'centre', cell: other, value: marks & ~bit(digit) }]
      : [],
  );
  return [{ layer: 'digits', cell, value: digit }, ...stale];
}

/** Adds a cell to a cage. A finished cage needs no notes on what is outside it. */
function including(k: Knowledge, position: Position, cage: CageId, cell: Cell): Move {
  const among = factsOf(position, 'among').filter((fact) => fact.cell === cell);
  const finished = k.notes[cage].known.length === k.cages[cage].size;
  const outside = [
    ...factsOf(position, 'member').filter(({ inside }) => !inside),
    ...factsOf(position, 'struck-shape'),
  ];
  return [
    ...erasing(among.some((fact) => fact.cage === cage) ? among : []),
    ...erasing(finished ? outside.filter((fact) => fact.cage === cage) : []),
    ...noting(
      position,
      k.cages[cage].known.includes(cell) ? [] : [{ type: 'member', cage, cell, inside: true }],
    ),
  ];
}

/** Draws a certain arrow, and erases the cage's other arrows unless they still say which cell it points at. */
function linking(k: Knowledge, position: Position, from: CageId, to: CageId, target?: Cell): Move {
  const arrow: Fact = {
    type: 'arrow',
    from,
    to: target === undefined ? { cage: to } : { cell: target },
    state: 'certain',
  };
  const own = factsOf(position, 'arrow').filter(
    (fact) => fact.from === from && factKey(fact) !== factKey(arrow),
  );
  const wholeCage = k.notes[from].ends?.some((end) => 'cage' in end && end.cage === to);
  const spent = own.filter(
    ({ to: end, state }) =>
      target !== undefined ||
      'cage' in end ||
      !k.notes[to].reach.includes(end.cell) ||
      (state === 'possible' && wholeCage),
  );
  return [
    ...erasing(spent),
    ...noting(position, [arrow]),
    ...(target === undefined ? [] : including(k, position, to, target)),
  ];
}

/** `k` has already learnt the conclusion. */
function changesFor(k: Knowledge, position: Position, conclusion: Conclusion): Move {
  switch (conclusion.type) {
    case 'place':
      return placing(k, position, conclusion.cell, conclusion.digit);
    case 'candidates':
      return [{ layer: 'centre', cell: conclusion.cell, value: k.candidates[conclusion.cell] }];
    case 'struck-digit':
      return position.centre[conclusion.cell]
        ? [{ layer: 'centre', cell: conclusion.cell, value: k.candidates[conclusion.cell] }]
        : noting(position, [conclusion]);
    case 'sums': {
      const { cage, keep } = conclusion;
      return [
        ...erasing(factsOf(position, 'sum').filter((fact) => fact.cage === cage && !keep.includes(fact.sum))),
        ...noting(
          position,
          keep.map((sum) => ({ type: 'sum', cage, sum })),
        ),
      ];
    }
    case 'link':
      return linking(k, position, conclusion.from, conclusion.to, conclusion.target);
    case 'no-link':
      return [
        { note: { type: 'arrow', from: conclusion.from, to: { cage: conclusion.to }, state: 'ruled-out' } },
      ];
    case 'member': {
      const { cage, cell, inside } = conclusion;
      if (inside) return including(k, position, cage, cell);
      const listed = factsOf(position, 'among').filter((fact) => fact.cell === cell && fact.cage === cage);
      return [...erasing(listed), { note: conclusion }];
    }
    default:
      return noting(position, [conclusion]);
  }
}

/** The move that writes the conclusions on the board. `k` is what the position shows; neither is changed. */
export function moveFor(k: Knowledge, position: Position, conclusions: readonly Conclusion[]): Move {
  const known = k.copy();
  const written = afterMoves(position, []);
  return conclusions.flatMap((conclusion) => {
    learn(known, [conclusion]);
    const changes = changesFor(known, written, conclusion);
    makeMove(written, changes);
    return changes;
  });
}
