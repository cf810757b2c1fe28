import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import { total } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import { notedSumsLine } from '../case-wording/cite';
import type { House, HouseMap } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import type { Conclusion } from '../knowledge/statement';
import { MOST_CASES, type Deduction, type Finding } from '../proof/deduction';
import { follows } from '../proof/lines';
import { cagesText, cageText, cellsText } from '../proof/phrases';
import { about, changesText } from '../proof/wording';
import { citeWritten, summingLines, summingTo, TRIED } from './sum-cells';

/** Full houses that do not overlap, so that their digits have a known total. */
interface Area {
  houses: House[];
  cells: Cell[];
  inside: Set<Cell>;
}

const WIDEST = 4;
const cache = new WeakMap<HouseMap, Area[]>();

/** Each full house, then each run of two or more that are declared in a row, such as neighbouring columns. */
function areasOf({ houseMap }: Knowledge): Area[] {
  let areas = cache.get(houseMap);
  if (areas) return areas;
  cache.set(houseMap, (areas = []));
  const full = houseMap.houses.filter((house) => house.full);
  for (let width = 1; width <= WIDEST; width++)
    for (let first = 0; first + width <= full.length; first++) {
      const houses = full.slice(first, first + width);
      const cells = houses.flatMap((house) => house.cells);
      const inside = new Set(cells);
      if (inside.size === cells.length) areas.push({ houses, cells, inside });
    }
  return areas;
}

const settled = (k: Knowledge, id: CageId) =>
  k.notes[id].sums?.length === 1 && k.notes[id].known.length === k.cages[id].size;

/** Cages with known cells and sums, no two overlapping, whose empty cells pass the test. */
function pick(
  k: Knowledge,
  test: (open: Cell[]) => boolean,
): { cages: CageId[]; open: Set<Cell>; left: number } {
  const picked = { cages: [] as CageId[], open: new Set<Cell>(), left: 0 };
  k.notes.forEach(({ known, sums }, id) => {
    if (!sums || !settled(k, id)) return;
    const open = known.filter((cell) => !k.digits[cell]);
    if (!open.length || !test(open) || open.some((cell) => picked.open.has(cell))) return;
    picked.cages.push(id);
    for (const cell of open) picked.open.add(cell);
    picked.left += sums[0] - total(known.map((cell) => k.digits[cell]));
  });
  return picked;
}

function balance(k: Knowledge, area: Area, outies: boolean): Finding | undefined {
  const within = (cell: Cell) => area.inside.has(cell);
  const { cages, open, left } = pick(k, (cells) => (outies ? cells.some(within) : cells.every(within)));
  if (!cages.length) return undefined;
  const uncaged = area.cells.filter((cell) => !k.digits[cell] && !open.has(cell));
  const cells = outies ? [...open].filter((cell) => !within(cell)) : uncaged;
  if (!cells.length || cells.length > TRIED || (outies && uncaged.length)) return undefined;
  const needed = area.houses.length * total(k.board.digits) - total(area.cells.map((cell) => k.digits[cell]));
  const sum = outies ? left - needed : needed - left;
  const conclusions = summingTo(k, cells, [sum], MOST_CASES.hard);
  if (!conclusions.length) return undefined;
  const tell = (kept: readonly Conclusion[]) => {
    const name = allOf(area.houses.map((house) => house.name()));
    const first = `The empty cells of ${name} add up to ${needed}, and those of ${cagesText(k, cages)} to ${left}.`;
    const rest = `${cellsText(k, cells)}, ${outies ? `which ${plural(cells.length, 'sticks', 'stick')} out` : 'left over'}`;
    const result =
      cells.length === 1
        ? `So ${rest}, is ${sum}.`
        : `So ${rest}, add up to ${sum}: ${changesText(k, kept)}.`;
    const by = { rule: 'addition', cages, houses: area.houses.map((house) => house.cells) } as const;
    const why = [
      ...citeWritten(k, area.cells, name),
      ...cages.flatMap((id) => [notedSumsLine(k, id), ...citeWritten(k, k.notes[id].known, cageText(k, id))]),
    ];
    const whole = area.houses.length * total(k.board.digits);
    const text = `${name} must add up to ${whole}, so ${rest}, must make ${outies ? `${left} − ${needed}` : `${needed} − ${left}`} = ${sum}`;
    return about(`the total of ${name}`, { cells: area.cells }, `${first} ${result}`, [
      follows(k, { type: 'total', cells, among: [sum] }, by, { text, why, cages }),
      ...summingLines(k, cells, [sum], kept),
    ]);
  };
  return { conclusions, tell };
}

export const inniesAndOuties: Deduction = {
  technique: 'innies-outies',
  name: 'Innies and outies',
  level: 'hard',
  idea: 'A row, column or box has a known total. Set it against the cages that nearly cover it, and the cells left over or sticking out make up the difference.',
  sites: (k) => (k.cages.some(({ id }) => settled(k, id)) ? areasOf(k).length : 0),
  at: (k, site) => balance(k, areasOf(k)[site], false) ?? balance(k, areasOf(k)[site], true),
};
