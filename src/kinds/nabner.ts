import * as v from 'valibot';
import { implied } from '../constraints/constraint';
import { ranked, setOf, subsetsOf } from '../grid/digits';
import { allPairs, unique } from '../util/lists';
import { listed } from './parts/cell-names';
import { eachPair, oneOfSets } from './parts/constraints';
import { fpuzzles, openRules } from './parts/formats';
import { line, type OnCells } from './parts/forms';
import { CellsSchema, clueKind, type Form } from './parts/kind';
import { stroke } from './parts/pictures';
import { NO_REPEAT } from './parts/wording';

interface Nabner extends OnCells {
  /** Only Open Rules has such lines. */
  repeats?: true;
}

const form: Form<Nabner> = {
  ...line(),
  fields: { cells: CellsSchema, repeats: v.optional(v.literal(true)) },
  normal: (rule) => ({ ...line().normal(rule), ...(rule.repeats && { repeats: true }) }),
};

export const nabner = clueKind({
  kind: 'nabner',
  name: 'Nabner line',
  look: 'gold',
  form,
  unordered: true,
  text(rules, board) {
    const loose = rules.filter(({ repeats }) => repeats).map(({ cells }) => cells[0]);
    const except = loose.length ? `, except on those from ${listed(board, loose)}` : '';
    const repeating =
      loose.length < rules.length ? `Nor do digits repeat on one${except}.` : 'Digits may repeat.';
    return `No two digits anywhere on a nabner line are consecutive. ${repeating}`;
  },
  holds: ({ cells, repeats }, grid) =>
    allPairs(unique(cells)).every(
      ([a, b]) => Math.abs(grid[a] - grid[b]) > 1 || (!!repeats && grid[a] === grid[b]),
    ),
  constraints(rule, board) {
    const cells = unique(rule.cells);
    const pairs = eachPair(board, allPairs(cells), (a, b) => Math.abs(a - b) !== 1, 'are not consecutive');
    if (rule.repeats) return pairs;
    const sets = subsetsOf(setOf(board.digits), cells.length).filter(
      (set) => !(ranked(set) & (ranked(set) >> 1)),
    );
    return [
      ...pairs.map(implied),
      ...oneOfSets(cells, sets, () => `it holds ${cells.length} digits, no two of them consecutive`),
    ];
  },
  picture: ({ cells }, board) => [stroke(board, cells, '#e8c547')],
  terms: { names: { nabner: 'nabners?' } },
  wording: () => ({
    names: ['nabner'],
    figure: 'line',
    says: ['!consecutive'],
    details: [NO_REPEAT],
    also: 'other regardless place same',
    instead: ['adjacent !consecutive'],
  }),
  openRules: {
    read: [
      openRules.cellsReader(['nabner'], { distinct: openRules.Flag }, ({ cells, distinct }): Nabner[] => [
        distinct ? { cells } : { cells, repeats: true },
      ]),
    ],
    write: ({ cells, repeats }) => [
      { kind: 'nabner', cells: unique(cells), parameters: { distinct: !repeats } },
    ],
  },
  fpuzzles: fpuzzles.onlyWhere(
    fpuzzles.addOn(fpuzzles.linesKey('nabner')),
    ({ repeats }: Nabner) => !repeats,
  ),
});
