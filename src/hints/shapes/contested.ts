// Which cells a hidden cage takes, given what other cages need.
import { reachOf, type Shape } from '../../puzzle/cage-state';
import type { Cage } from '../../puzzle/cages';
import { oneOf } from '../../util/words';
import { eachCage, provable, unfinished } from '../cages/survey';
import { sharedCells } from '../cases/cell-ideas';
import type { Knowledge } from '../knowledge/knowledge';
import { all, membership, not, type Conclusion, type Statement } from '../knowledge/statement';
import type { Deduction, Difficulty } from '../proof/deduction';
import { follows, onBoard } from '../proof/lines';
import { cagesText, cageText, cellsText, inWhatIf, isOwnNote } from '../proof/phrases';
import { aboutCell } from '../proof/wording';
import { fillingsOf } from '../tables/fillings';

/** What follows for a cage when only the shapes in `left` remain: the cells that it takes, or else those that it does not. */
export function narrowedTo(k: Knowledge, { id }: Cage, left: readonly Shape[]): Conclusion[][] {
  const { known, reach } = k.notes[id];
  const reached = reachOf(left);
  const outside = reach.filter((cell) => !reached.includes(cell));
  return [membership(id, sharedCells(left, known), true), membership(id, outside, false)];
}

const overlap = (a: Shape, b: Shape) => a.some((cell) => b.includes(cell));

/** A rival with more shapes than this is seldom hemmed in, and slow to try. */
const RIVAL_SHAPES = 12;

export const contestedCells = (difficulty: Difficulty): Deduction => ({
  technique: 'contested-cells',
  name: 'Contested cells',
  idea: 'Hidden cages do not overlap, so a cage cannot take cells that leave its neighbour with no shape.',
  ...difficulty,
  ...eachCage((k, cage, { fits, support }, wanted) => {
    for (const rival of k.rivalsOf(cage)) {
      if (!unfinished(k, rival) || !k.notes[rival.id].reach.some((cell) => support[cell])) continue;
      const theirs = fillingsOf(k, rival).fits;
      if (!theirs.length || theirs.length > RIVAL_SHAPES) continue;
      const roomy = fits
        .map(({ shape }) => shape)
        .filter((shape) => theirs.some((fit) => !overlap(shape, fit.shape)));
      if (roomy.length === fits.length || !roomy.length) continue;
      const second = { link: 'crowds', cage: rival.id, supposed: [] } as const;
      const finding = provable(k, cage, difficulty, wanted, narrowedTo(k, cage, roomy), { second });
      if (finding) return finding;
    }
    return undefined;
  }, unfinished),
});

export const onlyOwner: Deduction = {
  technique: 'only-owner',
  name: 'Only possible cage',
  level: 'easy',
  idea: 'When a cell is noted as caged and only one cage can reach it, it is in that cage.',
  sites: (k) => k.containments.length,
  at(k, site) {
    const { cells, cages } = k.containments[site];
    const able = cages.filter((id) =>
      k.notes[id].shapes.some((shape) => cells.every((cell) => shape.includes(cell))),
    );
    if (able.length !== 1) return undefined;
    const [owner] = able;
    const joining = cells.filter((cell) => !k.notes[owner].known.includes(cell));
    function tell() {
      const takes = (cage: number): Statement => ({ type: 'takes', cage, cells });
      const where = cages.length > 3 ? 'a cage' : cagesText(k, cages, oneOf);
      const noted = isOwnNote(k, ({ containments }) => site < containments.length)
        ? `your notes put ${cellsText(k, cells)} in ${where}`
        : inWhatIf(`${cellsText(k, cells)} must be in ${where}`);
      const only = `only ${cageText(k, owner)} can take ${cells.length > 1 ? 'both' : 'it'}`;
      const others = cages.filter((id) => id !== owner).map((id) => not(takes(id)));
      return aboutCell(k, cells[0], `${noted}, and ${only}.`, [
        onBoard(k, not({ type: 'all', of: cages.map((id) => not(takes(id))) }), { text: noted }),
        ...(others.length ? [onBoard(k, all(others), { text: only })] : []),
        follows(k, takes(owner), { rule: 'logic' }),
      ]);
    }
    return joining.length ? { conclusions: membership(owner, joining, true), tell } : undefined;
  },
};
