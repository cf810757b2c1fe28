import * as v from 'valibot';
import { different, type Constraint } from '../constraints/constraint';
import { cellNames, isConnected, neighboursOf, rayFrom, type Board, type Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import { ascending, range, unique } from '../util/lists';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { group, toggle } from './parts/forms';
import { clueKind } from './parts/kind';
import { matchedGroups } from './parts/pictures';
import { repeatsBarred } from './parts/wording';

const repeatsIn = (cells: readonly Cell[], grid: readonly Digit[]): boolean =>
  unique(cells.map((cell) => grid[cell])).length < cells.length;

const noRepeats = (cells: readonly Cell[]): Constraint => different(cells, () => 'its digits differ');

function diagonal<const Kind extends string>(
  kind: Kind,
  name: string,
  direction: 'main' | 'anti',
  key: string,
) {
  const [from, right, way] = direction === 'main' ? ['left', 1, 'falling'] : ['right', -1, 'rising'];
  const along = (board: Board) => rayFrom(board, right > 0 ? 0 : board.cols - 1, 1, right);
  return clueKind<Kind, object>({
    kind,
    name,
    look: 'thin blue line',
    form: toggle,
    text: () => `No digit repeats on the diagonal from the top ${from} corner.`,
    holds: (_, grid, board) => !repeatsIn(along(board), grid),
    constraints: (_, board) => [noRepeats(along(board))],
    picture(_, board) {
      const length = Math.min(board.rows, board.cols);
      const x = right > 0 ? 0 : board.cols;
      return [
        {
          type: 'line',
          points: [
            { x, y: 0 },
            { x: x + right * length, y: length },
          ],
          colour: '#34bbe6',
          width: 0.04,
        },
      ];
    },
    wording(_, { board, has }) {
      // "The marked diagonal" is the one that is drawn.
      const which = has(kind) ? 'diagonal' : `diagonal both|${way}`;
      return {
        names: ['both diagonal', ...(has(kind) ? ['diagonal'] : [])],
        says: repeatsBarred(board).map((demand) => `${demand} ${which}`),
        details: has(kind) ? [`row column box ${which}`] : [],
        also: `both ${way} main long line appear shaded`,
        instead: [`only # ${which}`],
        against: [`?repeat ${which}`],
      };
    },
    openRules: {
      read: [
        openRules.reader(
          ['diagonal'],
          () => ({ direction: v.picklist(['main', 'anti']) }),
          (values) => (values.direction === direction ? [{}] : []),
        ),
      ],
      write: () => [{ kind: 'diagonal', parameters: { direction } }],
    },
    fpuzzles: fpuzzles.flagKey({}, key),
    sudokuMaker: sudokuMaker.toggle(direction === 'main' ? 10 : 11, ({ rows, cols }) => rows === cols),
  });
}

export const fallingDiagonal = diagonal('falling-diagonal', 'Falling diagonal', 'main', 'diagonal-');

export const risingDiagonal = diagonal('rising-diagonal', 'Rising diagonal', 'anti', 'diagonal+');

/** For each place in a box, the cells that stand there in every box. */
const samePlaces = ({ regions }: Board): Cell[][] =>
  range(Math.max(0, ...regions.map(({ length }) => length))).map((place) =>
    ascending(regions.flatMap((region) => region[place] ?? [])),
  );

// Open Rules writes the last two as `unique` lines. Those are read as houses, which `withHousesAsRules` sorts out.

export const disjointGroups = clueKind({
  kind: 'disjoint-groups',
  name: 'Disjoint groups rule',
  look: '',
  form: toggle,
  text: () => 'No digit stands at the same place in two boxes.',
  holds: (_, grid, board) => !samePlaces(board).some((cells) => repeatsIn(cells, grid)),
  constraints: (_, board) =>
    samePlaces(board).map((cells, i) =>
      different(cells, () => `no digit stands twice at place ${i + 1} of a box`),
    ),
  picture: () => [],
  terms: { names: { disjoint: 'disjoint(?: groups?| sets?| subsets?)?' } },
  wording: (_, { board }) => ({
    names: ['disjoint'],
    says: [...repeatsBarred(board), '!appear', 'not'].map((demand) => `${demand} same-place box`),
    also: 'size other 2 double',
  }),
  openRules: { read: [], write: (_, board) => samePlaces(board).map((cells) => ({ kind: 'unique', cells })) },
  fpuzzles: fpuzzles.flagKey({}, 'disjointgroups'),
  sudokuMaker: sudokuMaker.toggle(
    14,
    ({ regions }) => unique(regions.map(({ length }) => length)).length === 1,
  ),
});

export const extraRegion = clueKind({
  kind: 'extra-region',
  name: 'Extra region',
  look: 'shaded',
  form: group,
  text(rules, board) {
    const all = rules.flatMap(({ cells }) => cells);
    // Shading cannot show regions that overlap.
    if (unique(all).length === all.length) return 'No digit repeats in a shaded region.';
    return `Digits do not repeat within these cells: ${rules.map(({ cells }) => cellNames(board, cells).join(' ')).join('; ')}.`;
  },
  holds: ({ cells }, grid) => !repeatsIn(cells, grid),
  constraints: ({ cells }) => [noRepeats(cells)],
  picture({ cells }, board, among) {
    const others = among.alike.toSpliced(among.index, 1).flatMap((rule) => rule.cells);
    const standsAlone =
      isConnected(board, cells) &&
      !cells.some((cell) => neighboursOf(board, cell).some((near) => others.includes(near)));
    return matchedGroups([cells], board, standsAlone ? { alike: [], index: 0 } : among);
  },
  terms: { names: { 'extra-region': '(?:extra|additional) regions?|windoku|hyper' } },
  wording: (_, { board }) => ({
    names: ['extra-region'],
    figure: 'shaded cage',
    says: repeatsBarred(board),
    also: 'box appear size window windows 4 exists',
  }),
  openRules: { read: [], write: ({ cells }) => [{ kind: 'unique', cells }] },
  fpuzzles: fpuzzles.groupsKey('extraregion'),
  sudokuMaker: sudokuMaker.onCells(305),
});
