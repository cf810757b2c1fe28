import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, FlipVertical2, Move, RotateCw } from 'lucide-react';
import { cellAt, colOf, rowOf, type Cell, type Size } from '../../../src/grid/board';
import { cagesOf, type Cage } from '../../../src/puzzle/cages';
import { removeSelected, reshaping } from './cage-gestures';
import type { EditorState, Tool, Update } from './tool';

type Point = [row: number, col: number];
type Motion = (points: Point[], board: Size) => Point[];

const shift =
  (down: number, right: number): Motion =>
  (points) =>
    points.map(([row, col]) => [row + down, col + right]);

function boundsOf(points: Point[]) {
  const [rows, cols] = [points.map(([row]) => row), points.map(([, col]) => col)];
  return {
    top: Math.min(...rows),
    bottom: Math.max(...rows),
    left: Math.min(...cols),
    right: Math.max(...cols),
  };
}

/** The top left corner of its bounds stays, unless that would push the cage off the board. */
const turn: Motion = (points, board) => {
  const { top, left, bottom } = boundsOf(points);
  const turned = points.map(([row, col]): Point => [top + col - left, left + bottom - row]);
  const after = boundsOf(turned);
  return shift(Math.min(0, board.rows - after.bottom), Math.min(0, board.cols - after.right))(turned, board);
};

const mirror: Motion = (points) => {
  const { left, right } = boundsOf(points);
  return points.map(([row, col]) => [row, left + right - col]);
};

/** In the pad's order, where the arrows lie as on a keyboard. */
const MOTIONS = [
  { name: 'Rotate', icon: RotateCw, motion: turn },
  { name: 'Move up', icon: ArrowUp, motion: shift(-1, 0) },
  { name: 'Mirror', icon: FlipVertical2, motion: mirror },
  { name: 'Move left', icon: ArrowLeft, motion: shift(0, -1) },
  { name: 'Move down', icon: ArrowDown, motion: shift(1, 0) },
  { name: 'Move right', icon: ArrowRight, motion: shift(0, 1) },
];

/** The cage at a cell: the one being moved, which may be passing over another, or else the smallest. */
function cageAt({ draft, picked }: EditorState, cell?: Cell): Cage | undefined {
  const here = cagesOf(draft).filter(({ known }) => cell !== undefined && known.includes(cell));
  return here.find(({ id }) => id === picked) ?? here.sort((a, b) => a.known.length - b.known.length).at(0);
}

const held = (state: EditorState) => cageAt(state, state.selection.at(-1));

/** The selection goes with the cage, so that it can be moved again. */
function moving(state: EditorState, cell: Cell | undefined, motion: Motion): Update {
  const { board } = state.draft;
  const cage = cageAt(state, cell);
  if (!cage) return {};
  const points = cage.known.map((each): Point => [rowOf(board, each), colOf(board, each)]);
  const cells = motion(points, board).flatMap(([row, col]) => cellAt(board, row, col) ?? []);
  if (cells.length < points.length) return { notice: `Cage ${cage.name} would leave the board.` };
  const moved = reshaping(state, cage, cells);
  return moved.draft ? { ...moved, picked: cage.id, selection: [cells[cage.known.indexOf(cell!)]] } : moved;
}

export const move: Tool = {
  name: 'Move a cage',
  key: 'J',
  icon: Move,
  symmetric: true,
  help: (state) =>
    held(state)
      ? 'Drag the cage, or move, rotate and mirror it with the pad.'
      : 'Choose a cage, or drag it to another place.',
  keys: (state) => MOTIONS.map(({ name, icon }, n) => ({ digit: n + 1, name, icon, disabled: !held(state) })),
  type(state, digit) {
    const chosen = MOTIONS[digit - 1];
    return chosen ? moving(state, state.selection.at(-1), chosen.motion) : {};
  },
  stroke(state, cells) {
    const { board } = state.draft;
    const [from, to] = [cells[0], cells[cells.length - 1]];
    const motion = shift(rowOf(board, to) - rowOf(board, from), colOf(board, to) - colOf(board, from));
    return { selection: [from], ...moving(state, from, motion) };
  },
  erase(state) {
    const cage = held(state);
    return cage ? removeSelected(state, cage.kind) : {};
  },
  lights: (state) => [held(state) ?? []].flat().map(({ id }) => id),
};
