// Carries a proof from one cage into a second, which the first has left too little.
import { cellName } from '../../grid/board';
import { SET_SUM } from '../../grid/digits';
import { all, type Statement } from '../knowledge/statement';
import { anyCell, cageText } from '../proof/phrases';
import { fillingsOf } from '../tables/fillings';
import type { Case } from './case';
import { citeTargets } from './cite-targets';
import { byReading } from './reading-splits';
import type { Split } from './split';

/** A finished reading asks the next cage for a cell and a sum together. */
function intoNextCage(c: Case, next: Case): Split | undefined {
  const { k, target, spelt } = c;
  const { id } = next.cage;
  if (target === undefined || !spelt || c.targets.some((aim) => aim.next !== id)) return undefined;
  const says = all([
    { type: 'takes', cage: id, cells: [target] },
    { type: 'sum', cage: id, among: [spelt] },
  ]);
  // The tables tell at once where there is no proof to find.
  const answered = fillingsOf(k, next.cage).fits.some(
    ({ shape, sets }) =>
      shape.includes(target) &&
      next.layout.shapes.includes(shape) &&
      sets.some((set) => SET_SUM[set] === spelt && next.sets.includes(set)),
  );
  if (answered) return undefined;
  return {
    id: 'second',
    options: [says],
    groups: 0,
    goesOnIn: next,
    tell: () => ({
      says,
      by: byReading(c),
      clause: () => `${cageText(k, id)} takes ${cellName(k.board, target)} and sums to ${spelt}`,
      why: citeTargets(c, (aim) => (aim.next === id ? 0 : -1)),
    }),
  };
}

/** The cells that one cage has taken are lost to its rival. */
function intoRival(c: Case, rival: Case): Split | undefined {
  const { k } = c;
  const cells = c.layout.known.filter((cell) => rival.layout.open.includes(cell));
  const roomy = fillingsOf(k, rival.cage).fits.some(
    ({ shape }) => !cells.some((cell) => shape.includes(cell)),
  );
  if (roomy) return undefined;
  const says: Statement = { type: 'avoids', cage: rival.cage.id, cells };
  return {
    id: 'second',
    options: [says],
    groups: 0,
    goesOnIn: rival,
    tell: () => ({
      says,
      by: { rule: 'no-overlap' },
      clause: () => `${cageText(k, rival.cage.id)} cannot have ${anyCell(k, cells)}`,
    }),
  };
}

export const secondCageSplit = (c: Case): Split | undefined =>
  c.second && (c.second.link === 'points' ? intoNextCage : intoRival)(c, c.second.to);
