import * as v from 'valibot';
import { pair } from '../constraints/constraint';
import type { Cell } from '../grid/board';
import { allPairs, unique } from '../util/lists';
import { capitalNames, listed, namedCells } from './parts/cell-names';
import { groupsInView } from './parts/fog';
import { groups, type Grouped } from './parts/forms';
import * as fpuzzles from './parts/fpuzzles';
import { clueKind, type Form } from './parts/kind';
import * as openRules from './parts/open-rules';
import { matchedGroups } from './parts/pictures';

/** The cells that stand at the same place in each copy. */
const matches = (rule: Grouped): Cell[][] =>
  rule.groups[0].map((_, i) => unique(rule.groups.map((cells) => cells[i])));

const form: Form<Grouped> = {
  ...groups,
  fault: (rule, board) =>
    groups.fault(rule, board) ??
    (rule.groups.every((cells) => cells.length === rule.groups[0].length)
      ? undefined
      : 'Its copies must have the same number of cells.'),
};

const key = fpuzzles.listKey(
  'clone',
  (board) => v.object({ cells: namedCells(board), cloneCells: namedCells(board) }),
  ({ cells, cloneCells }) => (cells.length ? [{ groups: [cells, cloneCells] }] : []),
  (rule, board) => ({
    cells: capitalNames(board, rule.groups[0]),
    cloneCells: capitalNames(board, rule.groups[1]),
  }),
);

export const clone = clueKind({
  kind: 'clone',
  name: 'Clone',
  look: 'areas shaded alike',
  form,
  text: () => 'Clones hold the same digits in the same places.',
  holds: (rule, grid) =>
    unique(rule.groups.map((cells) => cells.map((cell) => grid[cell]).join())).length === 1,
  constraints: (rule, board) =>
    matches(rule).flatMap((cells) =>
      allPairs(cells).map((two) =>
        pair(
          ...two,
          (a, b) => a === b,
          () => `${listed(board, two)} are equal`,
        ),
      ),
    ),
  picture: (rule, board, among) => matchedGroups(rule.groups, board, among),
  inView: groupsInView,
  terms: { names: { clone: 'clone[sd]?' } },
  wording: () => ({
    names: ['clone'],
    figure: 'shaded cage clone',
    says: ['same same-place', 'same clone|shaded', 'clone'],
    also: 'box circle square shape shapes 2 3 4 other same-place',
    against: ['any-order'],
  }),
  openRules: {
    read: [
      openRules.reader(['clone'], openRules.cellsEntry, ({ cells }) => [
        { groups: cells.map((cell) => [cell]) },
      ]),
    ],
    write: (rule) => matches(rule).flatMap((cells) => (cells.length > 1 ? [{ kind: 'clone', cells }] : [])),
  },
  fpuzzles: {
    ...key,
    write: (rules, board) =>
      key.write(
        rules.flatMap(({ groups: [first, ...copies] }) => copies.map((copy) => ({ groups: [first, copy] }))),
        board,
      ),
  },
});
