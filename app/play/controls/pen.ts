// The pen's strokes and keys. It draws through the centres of cells and along their edges.
import { cellsOf, colOf, rowOf, type Cell, type Size } from '../../../src/grid/board';
import {
  erasing,
  jotKey,
  COLOUR_NAMES,
  type Edit,
  type Jot,
  type JotOf,
  type Jottings,
  type PenColour,
  type Spot,
} from '../../../src/puzzle/jottings';
import { adjacentPairs, allPairs } from '../../../src/util/lists';
import { capital } from '../../../src/util/words';
import { CELL, distance, type Point } from '../../board/geometry';
import { cornerGrid, leanOf, stepOfLean, type Stroke } from '../../input/stroke';
import type { Situation } from './controls';
import { numbered, paletteKeys, type ToolPad, type UnnumberedKey } from './pad';

export type PenJot = JotOf<'line' | 'symbol'>;

const spotOf = (size: Size, cell: Cell): Spot => [2 * colOf(size, cell) - 1, 2 * rowOf(size, cell) - 1];

export const pointOf = ([x, y]: Spot): Point => ({ x: (x * CELL) / 2, y: (y * CELL) / 2 });

const apart = ([ax, ay]: Spot, [bx, by]: Spot) => Math.max(Math.abs(ax - bx), Math.abs(ay - by));

const middle = ([[ax, ay], [bx, by]]: [Spot, Spot]): Spot => [(ax + bx) / 2, (ay + by) / 2];

export const runsThroughCentres = ({ ends: [[x]] }: JotOf<'line'>): boolean => x % 2 === 1;

/** The cells that it is drawn in or on the edge of. */
export function cellsTouched(size: Size, jot: PenJot): Cell[] {
  const spots = jot.type === 'symbol' ? [jot.at] : runsThroughCentres(jot) ? jot.ends : [middle(jot.ends)];
  return cellsOf(size).filter((cell) => spots.some((spot) => apart(spot, spotOf(size, cell)) <= 1));
}

function isDrawn(jottings: Jottings, jot: PenJot): boolean {
  const there: Jot | undefined = jottings[jotKey(jot)];
  if (there?.type === 'symbol' && jot.type === 'symbol' && there.shape !== jot.shape) return false;
  return !!there && 'colour' in there && there.colour === jot.colour;
}

const line =
  (colour: PenColour) =>
  (ends: [Spot, Spot]): PenJot => ({ type: 'line', ends, colour });

/** How far from a cell's middle a tap must be to mean an edge. */
const EDGE_ZONE = 0.3;

/** A centre goes from nothing to a ring, to a cross, and back. An edge takes only a cross. */
function tap({ puzzle, jottings, penColour: colour }: Situation, cell: Cell, origin: Point): Edit {
  const [x, y] = spotOf(puzzle.board, cell);
  const [down, right] = stepOfLean(leanOf(puzzle.board, cell, origin), EDGE_ZONE) ?? [0, 0];
  const cross: PenJot = { type: 'symbol', at: [x + right, y + down], shape: 'cross', colour };
  const ring: PenJot = { ...cross, shape: 'ring' };
  if (isDrawn(jottings, cross)) return [erasing(cross)];
  return [{ jot: down || right || isDrawn(jottings, ring) ? cross : ring }];
}

/** A drag follows edges if it starts nearer a corner than a centre. Its first line decides whether it draws or erases. */
export function penStroke(now: Situation, { cells, corners, origin, phase }: Stroke): Edit {
  const { board } = now.puzzle;
  const centres = cells.map((cell) => spotOf(board, cell));
  const edges = corners
    .map((corner) => spotOf(cornerGrid(board), corner))
    .map(([x, y]): Spot => [x - 1, y - 1]);
  const reach = ([first]: Spot[]) => distance(origin, pointOf(first));
  const lines = adjacentPairs(reach(edges) < reach(centres) ? edges : centres)
    .filter(([a, b]) => apart(a, b) === 2)
    .map(line(now.penColour));
  if (!lines.length) return phase === 'done' && cells.length === 1 ? tap(now, cells[0], origin) : [];
  const erases = isDrawn(now.jottings, lines[0]);
  return lines
    .filter((jot) => isDrawn(now.jottings, jot) === erases)
    .map((jot) => (erases ? erasing(jot) : { jot }));
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The line along the edge that has this spot at its middle. */
const edgeAt = ([x, y]: Spot): [Spot, Spot] =>
  x % 2
    ? [
        [x - 1, y],
        [x + 1, y],
      ]
    : [
        [x, y - 1],
        [x, y + 1],
      ];

/** A colour that is chosen here takes the key of the one in hand. */
function inkPad({ pens, penColour }: Situation, palette: number): ToolPad {
  const keys = paletteKeys(palette, (colour) => {
    const chosen = COLOUR_NAMES[colour - 1];
    const refilled = pens.includes(chosen) ? pens : pens.with(pens.indexOf(penColour), chosen);
    return {
      pressed: chosen === penColour,
      press: () => ({ penColour: chosen, pens: refilled, penPalette: undefined }),
    };
  });
  const turn = {
    face: palette ? 'Back' : 'Palette 2',
    press: () => ({ penPalette: palette ? undefined : 1 }),
  };
  return { help: 'Choose a colour for the pen.', look: 'colours', keys, turn };
}

export function penPad(now: Situation): ToolPad {
  const { puzzle, jottings, selection, penColour: colour, penPalette } = now;
  if (penPalette !== undefined) return inkPad(now, penPalette);
  function key(face: string, jots: PenJot[]): UnnumberedKey {
    const pressed = jots.length > 0 && jots.every((jot) => isDrawn(jottings, jot));
    const edit = jots.map((jot: Jot) => (pressed ? erasing(jot) : { jot }));
    return { face, pressed, press: jots.length ? () => ({ jots: edit }) : undefined };
  }
  const symbols = (shape: 'cross' | 'ring', spots: Spot[]) =>
    spots.map((at): PenJot => ({ type: 'symbol', at, shape, colour }));
  const centres = selection.map((cell) => spotOf(puzzle.board, cell));
  const inner = allPairs(centres)
    .filter(([[ax, ay], [bx, by]]) => Math.abs(ax - bx) + Math.abs(ay - by) === 2)
    .map(middle);
  const outer = centres
    .flatMap(([x, y]) => SIDES.map(([right, down]): Spot => [x + right, y + down]))
    .filter((side) => !inner.some((shared) => !apart(shared, side)));
  const keys = numbered([
    key('Line', adjacentPairs(centres).map(line(colour))),
    key('Outline', outer.map(edgeAt).map(line(colour))),
    key('Edge line', inner.map(edgeAt).map(line(colour))),
    key('Ring', symbols('ring', centres)),
    key('Cross', symbols('cross', centres)),
    key('Edge cross', symbols('cross', inner)),
    ...now.pens.map((penColour) => ({
      face: capital(penColour),
      pressed: penColour === colour,
      press: () => ({ penColour }),
    })),
  ]);
  return {
    help: 'Drag from a centre or from a corner to draw. Tap for a ring or a cross.',
    look: 'words',
    keys,
    turn: { face: 'All colours', press: () => ({ penPalette: 0 }) },
  };
}
