// The tools for what is only drawn. Each works on the glyph of its type that lies at the state's `spot`.
import { PaintBucket, Scan, Spline, Circle, Type } from 'lucide-react';
import type { Draft } from '../../../src/draft/draft';
import type { Size } from '../../../src/grid/board';
import {
  cellUnder,
  distance,
  middleOf,
  towards,
  type Glyph,
  type GlyphOf,
  type Point,
} from '../../../src/grid/glyph';
import { adjacentPairs, ascending } from '../../../src/util/lists';
import { marginPlaces, type Trace } from './margin';
import { colourCalled, colourKeys, COLOURS, type Pen } from './pen';
import type { Action, EditorState, Picker, Tool, Update } from './tool';

const withDrawings = (draft: Draft, drawings: Glyph[]): Draft => ({
  ...draft,
  drawings: drawings.length ? drawings : undefined,
});

/** The new glyph takes the old one's place in the pile, or else goes on top. */
function replacing(draft: Draft, old?: Glyph, added?: Glyph): Draft {
  const { drawings = [] } = draft;
  const place = old ? drawings.indexOf(old) : drawings.length;
  return withDrawings(draft, drawings.toSpliced(place, 1, ...(added ? [added] : [])));
}

/** How near a cell's edge a press must be to mean the edge. */
const NEAR = 0.2;

/** The middle of a cell, the middle of an edge, or a corner. */
function snapped({ x, y }: Point): Point {
  const snap = (n: number) => (Math.abs(n - Math.round(n)) < NEAR ? Math.round(n) + 0 : Math.floor(n) + 0.5);
  return { x: snap(x), y: snap(y) };
}

const nearestSize = (sizes: number[], size: number): number =>
  sizes.indexOf(sizes.toSorted((a, b) => Math.abs(a - size) - Math.abs(b - size))[0]);

/** One type of glyph, as a tool sees it. */
interface Figure<G extends Glyph> {
  type: G['type'];
  liesAt: (glyph: G, spot: Point, board: Size) => boolean;
  penOf: (glyph: G) => Partial<Pen>;
  styled: (glyph: G, pen: Pen) => G;
}

/** What every such tool does with the glyph in hand, and with the pen. */
function handling<G extends Glyph>({ type, liesAt, penOf, styled }: Figure<G>) {
  const at = ({ draft }: EditorState, spot?: Point) =>
    spot &&
    draft.drawings?.findLast(
      (glyph): glyph is G => glyph.type === type && liesAt(glyph as G, spot, draft.board),
    );
  const held = (state: EditorState) => at(state, state.spot);

  function penIn(state: EditorState): Pen {
    const glyph = held(state);
    return { ...state.pen, ...(glyph && penOf(glyph)) };
  }

  function changing(state: EditorState, change: (glyph: G) => G | undefined): Update {
    const glyph = held(state);
    return glyph ? { draft: replacing(state.draft, glyph, change(glyph)) } : {};
  }

  const restyling = (state: EditorState, change: Partial<Pen>): Update => ({
    pen: { ...state.pen, ...change },
    ...changing(state, (glyph) => styled(glyph, { ...penIn(state), ...change })),
  });

  const picker = <Part extends keyof Pen>(
    state: EditorState,
    label: string,
    part: Part,
    options: [name: string, value: Pen[Part]][],
  ): Picker => ({
    label,
    options: options.map(([name, value]) => ({
      name,
      pressed: penIn(state)[part] === value,
      run: () => restyling(state, { [part]: value }),
    })),
  });

  const erase = (state: EditorState): Update => ({ ...changing(state, () => undefined), spot: undefined });

  return {
    at,
    held,
    changing,
    picker,
    sizes: (state: EditorState, names = ['Small', 'Medium', 'Large']) =>
      picker(
        state,
        'Size',
        'size',
        names.map((name, n) => [name, n]),
      ),
    removal: (state: EditorState): Action => ({ name: 'Remove', run: held(state) && (() => erase(state)) }),
    /** A drag that starts on a glyph moves it by whole cells. */
    moving(state: EditorState, glyph: G & { at: Point }, { middles: [from, ...rest] }: Trace): Update {
      const to = rest.at(-1) ?? from;
      const spot = { x: glyph.at.x + to.x - from.x, y: glyph.at.y + to.y - from.y };
      const moved: G = { ...glyph, at: spot };
      return { draft: replacing(state.draft, glyph, moved), spot };
    },
    tool: {
      keys: (state) => colourKeys('ink', penIn(state).colour),
      type: (state, digit) => restyling(state, { colour: COLOURS[digit] }),
      erase,
    } satisfies Partial<Tool>,
  };
}

const margin = ({ draft }: EditorState) => marginPlaces(draft.board);

const TEXT_SIZES = [0.28, 0.5, 0.75];

const inPen = (glyph: GlyphOf<'text'>, { colour, size }: Pen) => ({
  ...glyph,
  colour: colour.ink,
  size: TEXT_SIZES[size],
});

const texts = handling<GlyphOf<'text'>>({
  type: 'text',
  liesAt: ({ at }, spot) => distance(at, spot) < NEAR,
  penOf: ({ colour, size }) => ({ colour: colourCalled(colour), size: nearestSize(TEXT_SIZES, size) }),
  styled: inPen,
});

export const text: Tool = {
  ...texts.tool,
  name: 'Text',
  key: 'I',
  icon: Type,
  help: () => 'Choose a cell, an edge, a corner or a place in the margin, then type. Drag a text to move it.',
  margin,
  trace(state, trace) {
    const { x, y } = trace.origin;
    // Small print also fits in the corners of a cell.
    const spot = state.pen.size
      ? snapped(trace.origin)
      : { x: Math.round(x * 4) / 4, y: Math.round(y * 4) / 4 };
    const glyph = texts.at(state, trace.origin) ?? texts.at(state, spot);
    return glyph ? texts.moving(state, glyph, trace) : { spot };
  },
  field(state) {
    const { draft, spot, pen } = state;
    const old = texts.held(state);
    const blank = (at: Point) => inPen({ type: 'text', at, text: '', size: 0, colour: '', over: true }, pen);
    return (
      spot && {
        label: 'Text',
        value: old?.text ?? '',
        write: (words) => replacing(draft, old, words ? { ...(old ?? blank(spot)), text: words } : undefined),
      }
    );
  },
  actions: (state) => [
    texts.sizes(state),
    {
      name: 'Turn',
      run:
        texts.held(state) &&
        (() =>
          texts.changing(state, (old) => ({ ...old, angle: ((old.angle ?? 0) + 45) % 360 || undefined }))),
    },
    texts.removal(state),
  ],
};

const SHAPE_SIDES = [0.3, 0.55, 0.8];

/** `stretch` is how much longer it is than wide, in the direction `angle`. */
function shapeOf(at: Point, { shape, colour, size }: Pen, stretch = 0, angle = 0): GlyphOf<'shape'> {
  const side = SHAPE_SIDES[size];
  const turn = stretch ? angle : shape === 'Diamond' ? 45 : 0;
  return {
    type: 'shape',
    at,
    width: +(side + stretch).toFixed(3),
    height: side,
    ...((shape === 'Circle' || shape === 'Ring') && { round: true }),
    ...(turn && { angle: turn }),
    ...(shape === 'Ring' || shape === 'Frame'
      ? { outline: colour.ink, outlineWidth: 0.04 }
      : { fill: size ? colour.tint : colour.ink }),
    ...(!size && { over: true }),
  };
}

const shapes = handling<GlyphOf<'shape'>>({
  type: 'shape',
  liesAt: ({ at, width, height, angle = 0 }, spot) => {
    const [reach, turn] = [Math.max(0, width - height) / 2, (angle * Math.PI) / 180];
    const end = { x: at.x + reach * Math.cos(turn), y: at.y + reach * Math.sin(turn) };
    return isOnStep([end, towards(at, end, -reach)], spot);
  },
  penOf: ({ round, fill, outline, width, height, angle }) => ({
    colour: colourCalled(fill ?? outline ?? COLOURS[1].ink),
    size: nearestSize(SHAPE_SIDES, height),
    shape: round
      ? fill
        ? 'Circle'
        : 'Ring'
      : !fill
        ? 'Frame'
        : angle && width === height
          ? 'Diamond'
          : 'Square',
  }),
  styled: ({ at, width, height, angle }, pen) => shapeOf(at, pen, Math.max(0, width - height), angle),
});

function isOnStep([from, to]: Point[], spot: Point): boolean {
  const length = distance(from, to);
  const along = ((spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y)) / (length || 1);
  return distance(towards(from, to, Math.max(0, Math.min(length, along))), spot) < NEAR;
}

const named = <T extends string>(...names: T[]) => names.map((name): [string, T] => [name, name]);

export const shape: Tool = {
  ...shapes.tool,
  name: 'Drawn shape',
  key: 'U',
  icon: Circle,
  help: (state) =>
    shapes.held(state)
      ? 'Change this shape with the pad, or drag it. Choose it again to put another on top.'
      : 'Choose a cell, an edge or a corner for a shape, or drag out a long one.',
  margin,
  trace(state, trace) {
    const { origin, middles } = trace;
    const old = shapes.at(state, origin) ?? shapes.at(state, snapped(origin));
    const [from, to] =
      middles.length > 1 ? [middles[0], middles.at(-1)!] : [snapped(origin), snapped(origin)];
    const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
    const length = distance(from, to);
    const added = shapeOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, state.pen, length, angle);
    const isAnother = old === shapes.held(state) && !length && JSON.stringify(old) !== JSON.stringify(added);
    return old && !isAnother
      ? shapes.moving(state, old, trace)
      : { draft: replacing(state.draft, undefined, added), spot: undefined };
  },
  actions: (state) => [
    shapes.picker(state, 'Shape', 'shape', named('Circle', 'Ring', 'Square', 'Frame', 'Diamond')),
    shapes.sizes(state),
    shapes.removal(state),
  ],
};

const LINE_WIDTHS = [0.04, 0.1, 0.28];

function lineOf(points: Point[], { line, colour, size }: Pen): GlyphOf<'line'> {
  const width = LINE_WIDTHS[size];
  return {
    type: 'line',
    points,
    colour: size > 1 ? colour.tint : colour.ink,
    width,
    ...(line === 'Dashed' && { dashes: [0.12, +(0.08 + width).toFixed(2)] }),
    ...(line === 'Arrow' && { head: +(0.2 + width).toFixed(2) }),
    ...(line === 'Filled' && { fill: colour.tint }),
  };
}

const lines = handling<GlyphOf<'line'>>({
  type: 'line',
  liesAt: ({ points }, spot) => adjacentPairs(points).some((step) => isOnStep(step, spot)),
  penOf: ({ colour, width, dashes, head, fill }) => ({
    colour: colourCalled(colour),
    size: nearestSize(LINE_WIDTHS, width),
    line: head ? 'Arrow' : dashes ? 'Dashed' : fill ? 'Filled' : 'Plain',
  }),
  styled: ({ points }, pen) => lineOf(points, pen),
});

const endsAt = ({ points }: GlyphOf<'line'>, spot: Point) => !distance(points.at(-1)!, spot);

/** The first tap starts a line or chooses an old one, and each further tap adds a point. */
function tapLine(state: EditorState, spot: Point): Update {
  const { draft, spot: last, gathering, pen } = state;
  if (!gathering || !last) {
    const old = lines.at(state, spot);
    return { spot, gathering: !old || endsAt(old, spot) };
  }
  if (!distance(last, spot)) return { spot: undefined };
  const old = lines.held(state);
  const changed =
    old && endsAt(old, last)
      ? replacing(draft, old, { ...old, points: [...old.points, spot] })
      : replacing(draft, undefined, lineOf([last, spot], pen));
  return { draft: changed, spot, gathering: true };
}

export const line: Tool = {
  ...lines.tool,
  name: 'Drawn line',
  key: 'L',
  icon: Spline,
  help: ({ gathering }) =>
    gathering
      ? 'Choose the line’s next point, or the last one again to end it.'
      : 'Drag through cells, or from a corner along edges. Or choose any points in turn.',
  margin,
  trace(state, { origin, middles, corners }) {
    const start = snapped(origin);
    const points = distance(start, corners[0]) ? middles : corners;
    if (points.length < 2) return tapLine(state, start);
    return { draft: replacing(state.draft, undefined, lineOf(points, state.pen)), spot: undefined };
  },
  actions: (state) => [
    lines.picker(state, 'Line', 'line', named('Plain', 'Dashed', 'Arrow', 'Filled')),
    lines.sizes(state, ['Thin', 'Medium', 'Thick']),
    lines.removal(state),
  ],
};

const cages = handling<GlyphOf<'cage'>>({
  type: 'cage',
  liesAt: ({ cells }, spot, board) => cells.includes(cellUnder(board, spot)!),
  penOf: ({ colour }) => ({ colour: colourCalled(colour) }),
  styled: ({ type, cells, label }, { colour }) => ({ type, cells, label, colour: colour.ink }),
});

export const cage: Tool = {
  ...cages.tool,
  name: 'Drawn cage',
  key: 'Y',
  icon: Scan,
  help: () =>
    'Drag over the cells of a cage that is no rule, then type any label. Drag out of it to add cells.',
  trace(state, { middles }) {
    const { draft, pen } = state;
    const cells = middles.flatMap((at) => cellUnder(draft.board, at) ?? []);
    const old = cages.at(state, middles[0]);
    const from = old ?? { type: 'cage', cells, label: '', colour: pen.colour.ink };
    return {
      draft: replacing(draft, old, { ...from, cells: ascending([...from.cells, ...cells]) }),
      spot: middleOf(draft.board, cells[0]),
    };
  },
  field(state) {
    const old = cages.held(state);
    return (
      old && {
        label: 'Label',
        value: old.label,
        write: (label) => replacing(state.draft, old, { ...old, label }),
      }
    );
  },
  actions: (state) => [cages.removal(state)],
};

/** Gives the selected cells a colour, or takes it away if all have it. A cell has one at most. */
function shading({ draft, selection }: EditorState, colour?: string): Update {
  const { drawings = [] } = draft;
  const old = drawings.filter((glyph) => glyph.type === 'shade').filter((glyph) => glyph.colour === colour);
  const had = old.flatMap(({ cells }) => cells);
  const kept = had.filter((cell) => !selection.includes(cell));
  const cells = selection.every((cell) => had.includes(cell)) ? kept : [...kept, ...selection];
  const others = drawings.flatMap((glyph): Glyph[] => {
    if (glyph.type !== 'shade') return [glyph];
    const left = glyph.cells.filter((cell) => !selection.includes(cell));
    return left.length && glyph.colour !== colour ? [{ ...glyph, cells: left }] : [];
  });
  const added: Glyph[] = colour && cells.length ? [{ type: 'shade', cells: ascending(cells), colour }] : [];
  return selection.length ? { draft: withDrawings(draft, [...others, ...added]) } : {};
}

export const colour: Tool = {
  name: 'Cell colour',
  key: 'K',
  icon: PaintBucket,
  help: () => 'Select cells, then choose their colour. Choose it again to take it away.',
  keys: () => colourKeys('tint'),
  // White is the paper's own colour.
  type: (state, digit) => shading(state, digit ? COLOURS[digit].tint : undefined),
  erase: (state) => shading(state),
  actions: (state) => [
    { name: 'Remove colour', run: state.selection.length ? () => shading(state) : undefined },
  ],
};
