import { membership, type Conclusion, type Deduction } from '../proof/deduction';
import { reachOf, type Shape } from '../knowledge/cage-notes';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCage, aboutCell, cagesText, cageText, cellNames, cellsText } from '../proof/phrases';
import type { Cage } from '../../puzzle/cages';
import { capital, oneOf } from '../../util/words';
import { fillingsOf } from '../cages/fillings';
import { eachCage, SURVEY, unfinished, type Rung } from '../cages/survey';
import { dutyText } from '../cages/wording';
import { shapesText, sharedCells } from './outline';

/** Past this many, nobody keeps a list of a cage's shapes to strike from. */
const MOST_STRUCK = 64;

const overlap = (a: Shape, b: Shape) => a.some((cell) => b.includes(cell));

/** What follows for a cage when only `left` of its `shapes` remain: cells if it can, or else struck shapes. */
export function shapesNarrowed(k: Knowledge, cage: Cage, shapes: Shape[], left: Shape[], strike: boolean) {
  const inside = sharedCells(k, cage, left);
  if (inside.length)
    return {
      conclusions: membership(cage.id, inside, true),
      text: () => `${cageText(k, cage.id)} takes ${cellsText(k, inside)}`,
      cells: inside,
    };
  const reach = reachOf(left);
  const outside = reachOf(shapes).filter((cell) => !reach.includes(cell));
  if (outside.length)
    return {
      conclusions: membership(cage.id, outside, false),
      text: () => `${cageText(k, cage.id)} cannot take ${oneOf(cellNames(k, outside))}`,
      cells: outside,
    };
  if (!strike || shapes.length > MOST_STRUCK) return undefined;
  const struck = shapes.filter((shape) => !left.includes(shape));
  return {
    conclusions: struck.map((cells): Conclusion => ({
      type: 'struck-shape',
      cage: cage.id,
      cells: [...cells],
    })),
    text: () =>
      struck.length > 2
        ? `${struck.length} of its ${shapes.length} shapes are struck out`
        : `${cageText(k, cage.id)} cannot be completed ${shapesText(k, cage, struck)}`,
    cells: reachOf(struck),
  };
}

export const contestedCells = (level: Rung): Deduction => ({
  technique: 'contested-cells',
  name: 'Contested cells',
  level,
  idea: 'Hidden cages do not overlap, so a cage cannot take a shape that leaves its neighbour with none.',
  ...eachCage((k, cage, { fits, support }) => {
    if (fits.length > SURVEY[level]) return undefined;
    for (const rival of k.rivalsOf(cage)) {
      if (!unfinished(k, rival) || !k.notes[rival.id].reach.some((cell) => support[cell])) continue;
      const theirs = fillingsOf(k, rival).fits;
      if (!theirs.length || theirs.length > SURVEY.medium) continue;
      const roomy = fits.filter(({ shape }) => theirs.some((fit) => !overlap(shape, fit.shape)));
      if (roomy.length === fits.length || !roomy.length) continue;
      const [shapes, left, wanted] = [fits, roomy, theirs].map((list) => list.map(({ shape }) => shape));
      const result = shapesNarrowed(k, cage, shapes, left, level === 'hard');
      if (!result) continue;
      const text = () =>
        `${cageText(k, rival.id)} can ${dutyText(k, rival)} only ${shapesText(k, rival, wanted)}. ${capital(cageText(k, cage.id))} has to leave it room and still ${dutyText(k, cage)}, so ${result.text()}.`;
      return {
        conclusions: result.conclusions,
        tell: () => aboutCage(k, cage.id, text(), [...result.cells, ...wanted.flat()], [rival.id]),
      };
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
    const joining = cells.filter((cell) => !k.notes[able[0]].known.includes(cell));
    if (!joining.length) return undefined;
    const text = () =>
      cages.length === 1
        ? `Your notes allow ${cellsText(k, cells)} only one cage: ${cageText(k, able[0])}.`
        : `Your notes put ${cellsText(k, cells)} in ${cages.length > 3 ? 'a cage' : cagesText(k, cages, oneOf)}, and only ${cageText(k, able[0])} can take ${cells.length > 1 ? 'both' : 'it'}.`;
    return {
      conclusions: membership(able[0], joining, true),
      tell: () => aboutCell(k, cells[0], text(), cells, able),
    };
  },
};
