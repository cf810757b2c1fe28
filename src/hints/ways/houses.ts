import type { Problem } from '../../puzzle/problem';
import { cagesOf } from '../../puzzle/cages';
import { sightOf } from '../../puzzle/sight';
import { remembered } from '../../util/remember';
import { houseMapOf, type House } from '../knowledge/house-map';

export type FullHouse = Pick<House, 'cells' | 'name' | 'line'>;

/** The cells that must hold every digit once: the houses, and the cages that are as large. */
export const fullHouses = remembered((problem: Problem): FullHouse[] => [
  ...houseMapOf(problem).houses.filter(({ full }) => full),
  ...sightOf(problem)
    .groups.filter(({ cells }) => cells.length === problem.board.digits.length)
    .filter(({ cells }) => cagesOf(problem).some(({ known }) => known === cells))
    .map(({ cells, name }) => ({ cells: [...cells], name })),
]);
