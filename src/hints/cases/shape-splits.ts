// Looks at where a hidden cage can go.
import { neighboursOf, piecesOf, type Cell } from '../../grid/board';
import { digitsOf } from '../../grid/digits';
import { ascending } from '../../util/lists';
import { allOf, counted } from '../../util/words';
import type { Shape } from '../knowledge/cage-notes';
import { not } from '../knowledge/statement';
import type { Ground } from '../proof/claim';
import { anyCell, cellsText, setText } from '../proof/phrases';
import { valueText } from '../proof/statements';
import { digitsOffered, isFull, type Case } from './case';
import { citeOffer } from './cell-splits';
import { byCage, citeShapeNotes } from './cite';
import { deadEnd, LISTED, type Split } from './split';

const byShape = (c: Case) => ({
  by: { rule: 'shape', cage: c.cage.id } as Ground,
  why: citeShapeNotes(c.k, c.cage.id),
});

const aim = (c: Case): string =>
  piecesOf(c.k.board, c.layout.known).length > 1
    ? `join up its pieces in ${c.cage.size} cells`
    : `grow to ${c.cage.size} cells`;

export function noRoom(c: Case): Split | undefined {
  const { layout, cage } = c;
  if (layout.shapes.length) return undefined;
  const failure =
    layout.known.length > cage.size
      ? `has more than ${counted(cage.size, 'cell')}`
      : layout.known.length === cage.size
        ? 'has a shape that is not allowed'
        : `has no way to ${aim(c)}`;
  return deadEnd('room', () => ({
    ...byShape(c),
    fault: 'shape',
    clause: (who) => `${who} ${failure}`,
    cells: [...layout.known],
  }));
}

/** The cells that all of the shapes have, other than the known ones. */
export const sharedCells = (shapes: readonly Shape[], known: readonly Cell[]): Cell[] =>
  (shapes[0] ?? []).filter((cell) => !known.includes(cell) && shapes.every((shape) => shape.includes(cell)));

export function forcedCells(c: Case): Split | undefined {
  const cells = sharedCells(c.layout.shapes, c.layout.known);
  if (!cells.length) return undefined;
  const says = { type: 'takes', cage: c.cage.id, cells } as const;
  return {
    id: 'bridge',
    options: [says],
    groups: 0,
    tell: () => ({
      ...byShape(c),
      says,
      clause: (who) => `${who} needs ${cellsText(c.k, cells)} to ${aim(c)}`,
    }),
  };
}

/** The cells in reach that have no digit which the cage still wants. */
export function uselessCells(c: Case): Split | undefined {
  const { k, layout } = c;
  const cells = layout.open.filter((cell) => !digitsOffered(c, cell));
  if (!cells.length) return undefined;
  const says = { type: 'avoids', cage: c.cage.id, cells } as const;
  function tell() {
    const digits = cells.reduce((all, cell) => all | layout.candidates[cell], 0);
    const wanted = digitsOf(c.held & ~layout.settled);
    const clause = (who: string) =>
      isFull(c) && digits & ~c.held
        ? `${who} ${layout.settled ? `still needs ${allOf(wanted)}` : `is ${setText(c.held)}`}, and so has no use for ${anyCell(k, cells)}`
        : digits
          ? `${who} already has its ${allOf(digitsOf(digits))}, and so cannot take ${anyCell(k, cells)}`
          : `${who} cannot take ${anyCell(k, cells)}, which would have no digit left`;
    return { says, by: byCage(c), clause, why: cells.flatMap((cell) => citeOffer(c, cell)) };
  }
  return { id: 'useless', options: [says], groups: 0, tell };
}

/** For each piece of the cage, the cells that it can grow into. */
export function growthSplits(c: Case): Split[] {
  const { k, cage, layout } = c;
  return piecesOf(c.k.board, c.layout.known).map((piece) => {
    const beside = ascending(piece.flatMap((cell) => neighboursOf(k.board, cell)));
    const cells = beside.filter((cell) => layout.open.includes(cell));
    return {
      id: `grow ${piece[0]}`,
      options: cells.map((cell) => ({ type: 'takes', cage: cage.id, cells: [cell] })),
      groups: 0,
      tell: () => ({
        ...byShape(c),
        says: not({ type: 'avoids', cage: cage.id, cells }),
        clause: (who) => `${who} has to grow into ${anyCell(k, cells)}`,
        summary: (who) => `each cell that ${who} can grow into fails`,
      }),
    };
  });
}

export function shapeSplit(c: Case): Split {
  const { k, cage, layout } = c;
  const says = { type: 'shape', cage: cage.id, among: layout.shapes } as const;
  return {
    id: 'shape',
    options: layout.shapes.map((shape) => ({ ...says, among: [shape] })),
    groups: 0,
    tell: () => ({
      ...byShape(c),
      says,
      clause: (who) =>
        layout.shapes.length > LISTED
          ? `${who} must have one of the shapes below`
          : `${who} can only be completed by ${valueText(k, says)}`,
      summary: (who) => `each shape that ${who} can have fails`,
    }),
  };
}
