import { different } from '../constraints/constraint';
import { activeCells, colOf, pairsApart, rowOf } from '../grid/board';
import { allPairs } from '../util/lists';
import { listed } from './parts/cell-names';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { toggle } from './parts/forms';
import { clueKind } from './parts/kind';
import { NO_REPEAT } from './parts/wording';

type Step = readonly [down: number, right: number];

const NEVER_THE_SAME = [NO_REPEAT, '!appear|!touch|not same', '!appear double', 'not seen'];

/** `type` is SudokuMaker's, and `moves` are the patterns that say the move in prose. */
const antiMove = <const Kind extends string>(
  kind: Kind,
  piece: string,
  type: number,
  steps: Step[],
  isMove: (rows: number, cols: number) => boolean,
  moves = [`${piece}-move`],
) =>
  clueKind<Kind, object>({
    kind,
    name: `Anti-${piece} rule`,
    look: '',
    form: toggle,
    text: () => `Cells that are a chess ${piece}’s move apart never hold the same digit.`,
    holds: (_, grid, board) =>
      allPairs(activeCells(board)).every(
        ([a, b]) =>
          grid[a] !== grid[b] ||
          !isMove(Math.abs(rowOf(board, a) - rowOf(board, b)), Math.abs(colOf(board, a) - colOf(board, b))),
      ),
    constraints: (_, board) =>
      pairsApart(board, steps).map((two) =>
        different(two, () => `${listed(board, two)} are a ${piece}’s move apart, and so differ`),
      ),
    picture: () => [],
    terms: { names: { [piece]: `anti ?${piece}s?` }, others: { [`${piece}-move`]: `${piece}s?` } },
    wording: () => ({
      names: [piece],
      says: moves.flatMap((move) => NEVER_THE_SAME.map((demand) => `${demand} ${move}`)),
      also: `other appear ${piece === 'king' ? 'adjacent' : ''}`,
      against: moves.map((move) => `?repeat|?same ${move}`),
      instead: moves.map((move) => `!consecutive|!sum|!differ|!ratio|sum ${move}`),
    }),
    openRules: openRules.bareLine(kind),
    fpuzzles: fpuzzles.flagKey({}, `anti${piece}`),
    sudokuMaker: sudokuMaker.toggle(type),
    sudokuPad: `anti${piece}`,
  });

const KNIGHT: Step[] = [
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

const KING: Step[] = [
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

export const antiKnight = {
  ...antiMove('anti-knight', 'knight', 13, KNIGHT, (rows, cols) => rows * cols === 2),
  generated: { order: 8 },
};

export const antiKing = antiMove('anti-king', 'king', 12, KING, (rows, cols) => Math.max(rows, cols) === 1, [
  'king-move',
  'corner-wise touch|!touch',
]);
