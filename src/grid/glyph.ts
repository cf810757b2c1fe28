import * as v from 'valibot';
import { colOf, rowOf, type Cell, type Size } from './board';

const Length = v.pipe(v.number(), v.finite());

/** `#rrggbb` or `#rrggbbaa`, as it looks on white paper. The dark theme works its own out. */
const Colour = v.pipe(v.string(), v.regex(/^#(?:[\da-f]{2}){3,4}$/));

/** In cells, from the grid's top left corner. */
const PointSchema = v.object({ x: Length, y: Length });

export type Point = v.InferOutput<typeof PointSchema>;

const Cells = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));

/** Glyphs lie under the grid's lines unless they are `over` them. */
const layer = { over: v.optional(v.literal(true)) };

export const GlyphSchema = v.variant('type', [
  v.object({
    type: v.literal('line'),
    points: v.array(PointSchema),
    colour: Colour,
    width: Length,
    /** The length of an arrowhead at its last point. */
    head: v.optional(Length),
    ...layer,
  }),
  v.object({
    type: v.literal('shape'),
    at: PointSchema,
    width: Length,
    height: Length,
    /** A circle, or a pill where it is longer one way. Otherwise it is a rectangle. */
    round: v.optional(v.literal(true)),
    /** Clockwise, in degrees. */
    angle: v.optional(Length),
    fill: v.optional(Colour),
    outline: v.optional(Colour),
    outlineWidth: v.optional(Length),
    ...layer,
  }),
  v.object({
    type: v.literal('text'),
    at: PointSchema,
    text: v.string(),
    size: Length,
    colour: Colour,
    ...layer,
  }),
  v.object({ type: v.literal('shade'), cells: Cells, colour: Colour, ...layer }),
  /** A dashed outline, with a label in its first corner. */
  v.object({ type: v.literal('cage'), cells: Cells, label: v.string(), colour: Colour, ...layer }),
]);

/** One thing drawn: on the board, on thumbnails, in print and in exports. */
export type Glyph = v.InferOutput<typeof GlyphSchema>;

export type GlyphOf<T extends Glyph['type']> = Extract<Glyph, { type: T }>;

/** The middle of a cell, or the point halfway between several. */
export function middleOf(size: Size, ...cells: Cell[]): Point {
  const middle = (lineOf: typeof rowOf) => {
    const lines = cells.map((cell) => lineOf(size, cell));
    return (Math.min(...lines) + Math.max(...lines) - 1) / 2;
  };
  return { x: middle(colOf), y: middle(rowOf) };
}

/** The point `length` from `from`, on the way to `to`. A negative length leads the other way. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
