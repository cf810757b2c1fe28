// Writes the lessons' positions briefly. A list of cells is their names with spaces between; `r2c3=5` is a given too.
import { cellNamed, cellsOf, sudokuBoard, type Cell } from '../../../src/grid/board';
import { setOf, type Digit } from '../../../src/grid/digits';
import type { CageId } from '../../../src/puzzle/cages';
import { ROLES, type Fact, type Role } from '../../../src/puzzle/facts';
import { afterMoves, startPosition, type Change } from '../../../src/puzzle/position';
import type { LoopLabel, Puzzle, Rule } from '../../../src/puzzle/puzzle';
import type { Focus } from '../../../src/worker/api';

/** List cages in reading order, so that these are their names. */
export const [A, B, C, D] = [0, 1, 2, 3];

export const noting = (...facts: Fact[]): Change[] => facts.map((note) => ({ note }));

export const holds = (cage: CageId, digit: Digit): Fact => ({ type: 'digit', cage, digit, held: true });

export const sums = (cage: CageId, ...each: number[]): Fact[] =>
  each.map((sum) => ({ type: 'sum', cage, sum }));

export const TEENS = [12, 13, 14, 15, 16, 17, 18, 19];
export const TWENTIES = [21, 23, 24, 25];

export const erasing = (...facts: Fact[]): Change[] => facts.map((erase) => ({ erase }));

export const sets = (cage: CageId, ...each: number[]): Fact[] =>
  each.map((digits) => ({ type: 'set', cage, digits: setOf(Array.from(`${digits}`, Number)) }));

export const plays = (cage: CageId, role: Role, digit: Digit): Fact => ({ type: 'plays', cage, role, digit });

/** The Teens and Twenties keys mark a sum or so that is not needed. */
export const alsoTaking = (sum: number) => (change: Change) =>
  'note' in change && change.note.type === 'sum' && change.note.sum === sum;

export const link = (from: CageId, cage: CageId): Fact => ({
  type: 'arrow',
  from,
  to: { cage },
  state: 'certain',
});

/** An objection to each of the numbers, where `prefix` names the cell that they are tried in. */
export const toEach = (prefix: string, numbers: number[], objection: (number: number) => string) =>
  Object.fromEntries(numbers.map((number) => [`${prefix}${number}`, objection(number)]));

interface Extras {
  givens?: string;
  free?: string;
}

export function shorthand(size: 6 | 9) {
  const board = sudokuBoard(size);
  const entries = (list = '') =>
    list
      .split(' ')
      .filter(Boolean)
      .map((entry) => entry.split('='));
  const at = (name: string): Cell => cellNamed(board, name)!;
  const cells = (list?: string): Cell[] => entries(list).map(([name]) => at(name));
  const clueOf = (list: string) => ({ clue: cells(list)[0], known: cells(list) });

  function puzzleOf(rules: Rule[], ...lists: (string | undefined)[]): Puzzle {
    const digits = new Map(lists.flatMap(entries).map(([name, digit]) => [at(name), Number(digit ?? 0)]));
    const givens = cellsOf(board).map((cell) => digits.get(cell) ?? 0);
    return { title: 'Lesson', setter: '', prose: '', source: '', board, givens, rules };
  }

  return {
    cells,
    /** A whole grid as givens: its rows, with a dot for an empty cell. */
    rows: (text: string) =>
      text
        .split(' ')
        .flatMap((row, r) =>
          row.split('').flatMap((mark, c) => (mark === '.' ? [] : `r${r + 1}c${c + 1}=${mark}`)),
        )
        .join(' '),

    sudoku: (givens: string) => puzzleOf([], givens),
    /** The first two cages carry any label. */
    loop: (lists: string[], { givens, free, label }: Extras & { label?: LoopLabel } = {}) => {
      const cages = lists.map((list, n) => ({ ...clueOf(list), label: n < 2 ? label : undefined }));
      return puzzleOf([{ kind: 'pigeon', cages, free: cells(free) }], ...lists, givens);
    },
    shapes: (cageSize: number, clues: [sum: number, list: string][], { givens, free }: Extras = {}) => {
      const cages = clues.map(([sum, list]) => ({ ...clueOf(list), sum }));
      const lists = clues.map(([, list]) => list);
      return puzzleOf([{ kind: 'shapes', size: cageSize, cages, free: cells(free) }], ...lists, givens);
    },

    /** The puzzle with notes on it, and centre marks such as `r2c3=35`. */
    scene: (puzzle: Puzzle, notes: Fact[] = [], marks = '') => {
      const marking = entries(marks).map(([name, digits]): Change => ({
        layer: 'centre',
        cell: at(name),
        value: setOf(digits.split('').map(Number)),
      }));
      return { puzzle, position: afterMoves(startPosition(puzzle), [noting(...notes), marking]) };
    },
    lit: (list: string, ...cages: CageId[]): Focus => ({ cells: cells(list), cages }),
    /** The picture of some readings, such as `A r5c6 14`. Any of the three may be left out, a second name is the
     * next cage, and `not` before it all refutes it. */
    picture: (...readings: string[]): Focus => ({
      cells: [],
      cages: [],
      readings: readings.map((text) => {
        const [, not, from, target, sum, to] = /^(not )?([A-D])? ?(r\dc\d)? ?(\d\d)? ?([A-D])?$/.exec(text)!;
        const cage = (name?: string) => (name ? 'ABCD'.indexOf(name) : undefined);
        return {
          refuted: not ? true : undefined,
          from: cage(from),
          to: cage(to),
          target: target ? at(target) : undefined,
          sum: Number(sum) || undefined,
        };
      }),
    }),

    digit: (name: string, value: Digit): Change[] => [{ layer: 'digits', cell: at(name), value }],
    struck: (list: string, digit: Digit) =>
      cells(list).map((cell): Fact => ({ type: 'struck-digit', cell, digit })),
    arrow: (from: CageId, name: string): Fact => ({
      type: 'arrow',
      from,
      to: { cell: at(name) },
      state: 'certain',
    }),
    /** The cells that spell the row, the column, the tens and the ones. */
    roles: (list: string) => cells(list).map((cell, n): Fact => ({ type: 'role', cell, role: ROLES[n] })),
    inside: (cage: CageId, list: string) =>
      cells(list).map((cell): Fact => ({ type: 'member', cage, cell, inside: true })),
    outside: (cage: CageId, name: string): Fact => ({ type: 'member', cage, cell: at(name), inside: false }),
    takesOne: (cage: CageId, list: string): Fact => ({ type: 'takes-one', cage, cells: cells(list) }),
    wall: (first: string, second: string): Fact => ({
      type: 'edge',
      cells: [at(first), at(second)],
      joined: false,
    }),
  };
}
