// Glyphs as SVG, in the units of `geometry` and with a colour for each theme.
import type { Size } from '../../../src/grid/board';
import { towards, type Glyph, type GlyphOf, type Point } from '../../../src/grid/glyph';
import { SMALL_PRINT } from '../../../src/kinds/parts/pictures';
import { around, boundsOf, CELL, cornerOf, holds, inUnits, turned, xy, type Box } from '../geometry';
import { areaPath, dashedPath, outlineOf } from '../geometry/outline';
import { strokesOfPath } from '../geometry/path-points';
import { darkTone, extremeOf, type ColourUse } from './tones';
import { CAP_HEIGHT, emsOf } from '../geometry/typeface';

/** On white paper, and on the dark board. */
export type Paint = [light: string, dark: string];

export interface SvgPath {
  d: string;
  fill?: Paint;
  stroke?: Paint;
  width?: number;
  dashes?: number[];
  sharp?: boolean;
  evenOdd?: boolean;
  /** Where its origin is, and the unit of its lengths, if they are not the board's. */
  placed?: { at: Point; unit: number };
}

export interface SvgText {
  lines: string[];
  /** Halfway down the lines. */
  at: Point;
  anchor?: 'start' | 'end';
  angle?: number;
  size: number;
  fill: Paint;
  /** Parts it from the lines that it crosses. Text on a shape has none. */
  halo?: Paint;
}

export type SvgPart = (SvgPath | SvgText) & { box: Box; over: boolean };

export const LINE_HEIGHT = 1.1;

const paint = (colour: string, use: ColourUse): Paint => [colour, darkTone(colour, use)];

const PAPER = paint('#ffffff', 'solid');

const linePaint = (colour: string, width: number) => paint(colour, width > 0.1 ? 'solid' : 'ink');

/** A thinner line fades away on a phone. */
const THINNEST = 1.5;

export const polyline = (points: readonly Point[]) => `M${points.map(xy).join('L')}`;

function arrowhead(points: Point[], length: number): Point[] {
  const tip = points[points.length - 1];
  const from = points.findLast(({ x, y }) => x !== tip.x || y !== tip.y);
  if (!from) return [tip];
  const back = towards(tip, from, length);
  return [turned(back, tip, 42), tip, turned(back, tip, -42)];
}

function penOf({ colour, width, fill, dashes, sharp }: GlyphOf<'line' | 'path'>, unit: number) {
  return {
    stroke: width > 0 ? linePaint(colour, width) : undefined,
    fill: fill ? paint(fill, 'solid') : undefined,
    width: Math.max(THINNEST, width * CELL) / unit,
    dashes: dashes?.map((length) => (length * CELL) / unit),
    sharp,
  };
}

/** In the board's units. */
export function strokesOf({ d, placed }: SvgPath): Point[][] {
  const { at, unit } = placed ?? { at: { x: 0, y: 0 }, unit: 1 };
  return strokesOfPath(d).map((points) =>
    points.map(({ x, y }) => ({ x: at.x + x * unit, y: at.y + y * unit })),
  );
}

function path(glyph: GlyphOf<'path'>) {
  const [at, unit, reach] = [inUnits(glyph.at), glyph.scale * CELL, glyph.width * CELL];
  const drawn = { d: glyph.data, placed: { at, unit } };
  const points = strokesOf(drawn).flat();
  if (!points.length || !unit) return [];
  const box = boundsOf(points.map((point) => around(point, reach, reach)));
  return [{ ...drawn, ...penOf(glyph, Math.abs(unit)), evenOdd: glyph.evenOdd, box }];
}

function line(glyph: GlyphOf<'line'>) {
  const points = glyph.points.map(inUnits);
  if (!points.length) return [];
  const strokes = glyph.head ? [points, arrowhead(points, glyph.head * CELL)] : [points];
  const width = glyph.width * CELL;
  const box = boundsOf(strokes.flat().map((point) => around(point, width, width)));
  // A line of one point is a spot, which SVG draws only if it is closed.
  const d = strokes.map(polyline).join('') + (points.length === 1 ? 'z' : '');
  return [{ d, ...penOf(glyph, 1), box }];
}

/** A black or white dot is named by its colour, so it has that colour in both themes. */
function dotColour({ round, width, height, fill, outline }: GlyphOf<'shape'>) {
  const colour = round && fill && Math.max(width, height) < 0.48 ? extremeOf(fill) : undefined;
  // With no rim, a white one only clears the grid's line from behind a sign.
  return colour === 'white' && (!outline || extremeOf(outline) === 'white') ? undefined : colour;
}

const DOT_ON_DARK = { black: '#000000', white: '#f4f5f9', rim: '#d5d9e4' };

function shapePaints(glyph: GlyphOf<'shape'>): Omit<SvgPath, 'd'> {
  const { fill, outline, outlineWidth = 0.03 } = glyph;
  const dot = dotColour(glyph);
  const width = outlineWidth && Math.max(THINNEST, outlineWidth * CELL);
  if (dot)
    return { fill: [fill!, DOT_ON_DARK[dot]], stroke: [outline ?? '#00000000', DOT_ON_DARK.rim], width };
  const inside = fill
    ? paint(fill, Math.min(glyph.width, glyph.height) < 0.9 ? 'solid' : 'shading')
    : undefined;
  if (!outline) return { fill: inside };
  return { fill: inside, stroke: outline === fill ? inside : linePaint(outline, outlineWidth), width };
}

function shape(glyph: GlyphOf<'shape'>) {
  const at = inUnits(glyph.at);
  const [across, down] = [glyph.width, glyph.height].map((length) => (Math.abs(length) * CELL) / 2);
  const radius = Math.min(across, down, glyph.round ? Infinity : Math.abs(glyph.radius ?? 0) * CELL);
  const place = (x: number, y: number) => turned({ x: at.x + x, y: at.y + y }, at, glyph.angle ?? 0);
  const corners = [
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ].map(([x, y]) => {
    const ends = [place(x * (across - radius), y * down), place(x * across, y * (down - radius))];
    const [from, to] = x === y ? ends.toReversed() : ends;
    const middle = place(x * (across - radius), y * (down - radius));
    return { middle, d: radius ? `${xy(from)}A${xy({ x: radius, y: radius })} 0 0 1 ${xy(to)}` : xy(from) };
  });
  const paints = shapePaints(glyph);
  const reach = 2 * radius + (paints.width ?? 0);
  const box = boundsOf(corners.map(({ middle }) => around(middle, reach, reach)));
  return [{ d: `M${corners.map(({ d }) => d).join('L')}z`, ...paints, sharp: true, box }];
}

function textPaints({ at, colour, outline }: GlyphOf<'text'>, beneath: readonly Glyph[]) {
  if (outline && extremeOf(outline) !== 'white')
    return { fill: paint(colour, 'ink'), halo: paint(outline, 'ink') };
  const backing = beneath
    .filter((glyph) => glyph.type === 'shape')
    .findLast((glyph) => glyph.fill && holds(around(glyph.at, glyph.width, glyph.height), at));
  if (!backing)
    return { fill: paint(colour, 'ink'), halo: extremeOf(colour) === 'white' ? undefined : PAPER };
  // No shape but a dot or a black one turns light, so white text on a coloured shape stays white.
  const kept = dotColour(backing) || (extremeOf(colour) === 'white' && !extremeOf(backing.fill!));
  return { fill: kept ? ([colour, colour] satisfies Paint) : paint(colour, 'ink') };
}

/** Each line's letters, with the box of each. */
export function lettersOf({ lines, at, size, anchor, angle = 0 }: Omit<SvgText, 'fill'>) {
  return lines.map((text, n) => {
    const y = at.y + (n - (lines.length - 1) / 2) * LINE_HEIGHT * size;
    let x = at.x - emsOf(text) * size * { start: 0, middle: 0.5, end: 1 }[anchor ?? 'middle'];
    return Array.from(text, (letter) => {
      const width = emsOf(letter) * size;
      x += width;
      return { letter, box: around(turned({ x: x - width / 2, y }, at, angle), width, CAP_HEIGHT * size) };
    });
  });
}

/** A sign or number that is a little too small for a phone is enlarged. Longer text would lose its layout. */
const sizeOf = (glyph: GlyphOf<'text'>) =>
  glyph.text.length <= 2 && glyph.size > 0.2 ? Math.max(SMALL_PRINT, glyph.size) : Math.abs(glyph.size);

function text(glyph: GlyphOf<'text'>, beneath: readonly Glyph[]) {
  const { anchor, angle } = glyph;
  const set = {
    lines: glyph.text.split('\n'),
    at: inUnits(glyph.at),
    size: sizeOf(glyph) * CELL,
    anchor,
    angle,
  };
  const letters = lettersOf(set).flat();
  return letters.length
    ? [{ ...set, box: boundsOf(letters.map(({ box }) => box)), ...textPaints(glyph, beneath) }]
    : [];
}

const cellBounds = (size: Size, cells: readonly number[]) =>
  boundsOf(
    cells.map((cell) => {
      const { x, y } = cornerOf(size, cell);
      return { left: x, top: y, right: x + CELL, bottom: y + CELL };
    }),
  );

const CAGE_LABEL = SMALL_PRINT * CELL;

function cage(size: Size, { cells, label, colour, labelColour = colour }: GlyphOf<'cage'>) {
  if (!cells.length) return [];
  const d = dashedPath(outlineOf(size, cells, 4.5));
  const outline = { d, stroke: paint(colour, 'ink'), width: 1.5, box: cellBounds(size, cells) };
  if (!label) return [outline];
  const { x, y } = cornerOf(size, Math.min(...cells));
  const width = emsOf(label) * CAGE_LABEL;
  const at = { x: x + 3.5 + width / 2, y: y + 9.5 };
  const box = around(at, width, CAP_HEIGHT * CAGE_LABEL);
  const patch = `M${xy({ x: x + 2, y: y + 2 })}h${width + 3}v15h${-width - 3}z`;
  return [
    outline,
    { d: patch, fill: PAPER, box },
    { lines: [label], at, size: CAGE_LABEL, fill: paint(labelColour, 'ink'), box },
  ];
}

function partsOfGlyph(size: Size, glyph: Glyph, beneath: () => Glyph[]) {
  switch (glyph.type) {
    case 'line':
      return line(glyph);
    case 'path':
      return path(glyph);
    case 'marks':
      // Each cell lays these out with the player's own.
      return [];
    case 'shape':
      return shape(glyph);
    case 'text':
      return text(glyph, beneath());
    case 'cage':
      return cage(size, glyph);
    case 'shade':
      return [
        {
          d: areaPath(size, glyph.cells),
          fill: paint(glyph.colour, 'shading'),
          box: cellBounds(size, glyph.cells),
        },
      ];
  }
}

/** From the bottom up: the glyphs under the grid's lines and then those over them, each in the order given. */
export function svgPartsOf(size: Size, glyphs: readonly Glyph[]): SvgPart[] {
  const stack = glyphs.toSorted((a, b) => Number(!!a.over) - Number(!!b.over));
  return stack.flatMap((glyph, n) =>
    partsOfGlyph(size, glyph, () => stack.slice(0, n)).map((part) => ({ ...part, over: !!glyph.over })),
  );
}

/** White only rubs out, and a transparent colour does nothing. */
export const showsOnPaper = (part: SvgPart): boolean =>
  [part.fill, 'd' in part ? part.stroke : part.halo].some(
    (colours) => colours && !/^#(?:f{6}|.{6}00$)/.test(colours[0]),
  );
