import * as v from 'valibot';
import { middleOf, type Glyph, type Point } from '../../grid/glyph';
import { shaped } from '../common/data';
import { colourIn, INK, Measure, seen, spare, Text, tidy } from '../common/ink';
import { pointAt } from '../common/parts';
import type { Crop } from '../common/crop';
import { cageGlyphs } from '../drawn-grid/drawn-grid';
import { isLight, type MakerConstraint } from './constraints';

const Ink = v.optional(v.looseObject({ thickness: Measure }), {});

export const Style = v.fallback(
  v.optional(v.looseObject({ thickness: Measure, cage: Ink, text: Ink, lines: Ink, arrow: Ink }), {}),
  { cage: {}, text: {}, lines: {}, arrow: {} },
);

const Look = v.looseObject({
  text: Text,
  width: Measure,
  height: Measure,
  rx: Measure,
  ry: Measure,
  size: Measure,
  length: Measure,
  headSize: Measure,
  angle: Measure,
  strokeWidth: Measure,
});

const Drawn = v.object({
  /** Through points, or through cells. */
  lines: v.optional(v.array(v.array(v.union([v.number(), v.object({ x: v.number(), y: v.number() })]))), []),
  params: v.optional(v.array(Look), []),
  /** Across, down, the index of its `params`, and its layer. */
  symbols: v.optional(
    v.array(v.tuple([v.number(), v.number(), v.nullish(v.number(), 0), v.optional(v.unknown())])),
    [],
  ),
  style: Style,
});

const isOver = (layer: unknown) => layer === 'foreground' || layer === 'grid' || undefined;

function symbolGlyph(at: Point, look: v.InferOutput<typeof Look>): Glyph {
  const {
    type,
    text,
    rx = 0,
    ry = 0,
    width = rx * 2,
    height = ry * 2,
    size = 0.5,
    length = 0.5,
    strokeWidth = 0,
  } = look;
  const [fill, outline] = [look.fill, look.stroke].map((colour) => seen(colourIn(colour)));
  const angle = tidy((look.angle ?? 0) % 360) || undefined;
  if (type === 'text')
    return {
      type,
      at,
      text,
      size: tidy(size),
      colour: fill ?? INK,
      angle,
      outline: strokeWidth ? outline : undefined,
    };
  if (type === 'arrow') {
    const turn = ((angle ?? 0) * Math.PI) / 180;
    const points = [-length / 2, length / 2].map((far) => ({
      x: tidy(at.x + far * Math.cos(turn)),
      y: tidy(at.y + far * Math.sin(turn)),
    }));
    return {
      type: 'line',
      points,
      colour: outline ?? INK,
      width: tidy(strokeWidth),
      head: tidy(look.headSize ?? 0.125),
    };
  }
  const round = type === 'ellipse' || undefined;
  return {
    type: 'shape',
    at,
    width: tidy(width),
    height: tidy(height),
    round,
    angle,
    fill,
    outline,
    outlineWidth: (outline && tidy(strokeWidth)) || undefined,
  };
}

/** The lines, cages and symbols of a cosmetic, or of a rule that we do not know. */
export function cosmeticGlyphs(crop: Crop, constraint: MakerConstraint): Glyph[] {
  const { lines, params, symbols, style } = shaped(Drawn, constraint);
  const pointOf = (place: number | Point) => {
    const { x, y } = typeof place === 'number' ? middleOf(crop.canvas, place) : place;
    return pointAt([y, x], crop);
  };
  const colour = colourIn(style.color ?? style.lines.color) ?? INK;
  const width = tidy(style.thickness ?? style.lines.thickness ?? 0.15);
  return [
    ...lines.map((line): Glyph => ({
      type: 'line',
      points: line.map(pointOf),
      colour,
      width,
      over: isOver(style.layer),
    })),
    ...constraint.cages
      .filter((cage) => !isLight(cage))
      .flatMap(({ cells, value }) =>
        cageGlyphs(crop, cells.map(pointOf), String(value ?? ''), style.cage.color, style.text.color),
      ),
    ...symbols.flatMap(([x, y, index, layer]): Glyph[] => {
      const look = params.at(index);
      // A symbol on a grid line covers it, unless the setter says otherwise.
      const over =
        layer === undefined ? Number.isInteger(x) || Number.isInteger(y) || undefined : isOver(layer);
      return look ? [{ ...symbolGlyph(pointOf({ x, y }), look), over }] : [];
    }),
  ].map(spare);
}
