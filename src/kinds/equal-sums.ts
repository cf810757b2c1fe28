import * as v from 'valibot';
import { cellNames } from '../grid/board';
import { total, unique } from '../util/lists';
import { namedCells } from './parts/cell-names';
import { equalTotals } from './parts/constraints';
import { groupsInView } from './parts/fog';
import { openRules } from './parts/formats';
import { groups } from './parts/forms';
import { clueKind } from './parts/kind';
import { letterFor } from './parts/pictures';

export const equalSums = clueKind({
  kind: 'equal-sums',
  name: 'Equal sum',
  look: 'blue cages marked =',
  form: groups,
  text: (rules) =>
    `Cages marked ${rules.length > 1 ? 'with = and the same letter' : '='} have the same sum. Their digits may repeat, where the other rules allow.`,
  holds: (rule, grid) =>
    unique(rule.groups.map((cells) => total(cells.map((cell) => grid[cell])))).length === 1,
  constraints: (rule, board) => equalTotals(board, rule.groups),
  picture: (rule, _, among) =>
    rule.groups.map((cells) => ({ type: 'cage', cells, label: `=${letterFor(among)}`, colour: '#2e6fc0' })),
  inView: groupsInView,
  wording: () => ({ figure: 'cage shaded line', also: 'box', says: ['same sum'], details: ['?repeat'] }),
  openRules: {
    read: [
      openRules.reader(
        ['equal-sums'],
        (board) => ({ groups: v.array(namedCells(board)) }),
        (rule) => [rule],
      ),
    ],
    write: (rule, board) => [
      { kind: 'equal-sums', parameters: { groups: rule.groups.map((cells) => cellNames(board, cells)) } },
    ],
  },
  fpuzzles: null,
});
