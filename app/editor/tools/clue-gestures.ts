// The few ways in which every kind of rule is put on the board. A kind names one, and brings no code of its own here.
import type { Draft } from '../../../src/draft/draft';
import { ownRulesOf } from '../../../src/draft/own-rules';
import { withPartners } from '../../../src/draft/symmetry';
import {
  activeCells,
  cellAt,
  colOf,
  neighboursOf,
  rowOf,
  stepFrom,
  type Cell,
  type Size,
} from '../../../src/grid/board';
import { cellUnder, distance, middleOf, type Point } from '../../../src/grid/glyph';
import { formulaKind, type Definition } from '../../../src/kinds/parts/formula';
import type { Gesture } from '../../../src/kinds/parts/kind';
import { outsideOf } from '../../../src/kinds/parts/pictures';
import { clueOf, kindOf, type AnyKind, type Clue } from '../../../src/kinds/registry';
import { cellsOfClue, cluesOf } from '../../../src/puzzle/clues';
import { ascending, sameList, unique, uniqueBy } from '../../../src/util/lists';
import { replaceClues } from '../edits/clues';
import { copyChanges } from './clue-copies';
import type { Trace } from './margin';
import type { EditorState, Update } from './tool';
import { stepOfLean, type Lean } from '../../input/stroke';

export interface ClueGesture {
  /** What to do, for a rule called `noun`. */
  help: (noun: string, state: EditorState) => string;
  /** A tap, a drag, or Enter on the selection. */
  stroke: (state: EditorState, cells: readonly Cell[], lean?: Lean) => Update;
  /** The cells of the clue that a typed number is for, whether or not it is there yet. */
  aim: (state: EditorState) => readonly Cell[];
}

const cellsOf = ({ draft }: EditorState, clue: Clue) => cellsOfClue(draft.board, clue);

/** The setter's own rule, if the clue tool is on one. */
export const ruleInHand = ({ draft, kind, own }: EditorState): Definition | undefined =>
  kind === 'formula' && own !== undefined ? ownRulesOf(draft).at(own) : undefined;

export function kindInHand(state: EditorState): AnyKind {
  const rule = ruleInHand(state);
  return rule ? formulaKind(rule) : kindOf({ kind: state.kind });
}

/** The puzzle's clues of the kind in hand. */
export function alike(state: EditorState): Clue[] {
  const kind = kindInHand(state);
  return cluesOf(state.draft).filter((clue) => kindOf(clue) === kind);
}

/** Puts a clue, or nothing, in place of the old ones, and does the same for their copies under the symmetry. */
export function changeClue(draft: Draft, old: readonly Clue[], added?: Clue): Draft {
  const clue = added ?? old.at(0);
  // One clue holds all the marks of its kind, their copies too.
  const copies = clue && kindOf(clue).form.gesture !== 'marks' ? copyChanges(draft, old.at(0), added) : [];
  return [{ old, added }, ...copies].reduce(
    (sofar, change) =>
      replaceClues(sofar, [change.old ?? []].flat(), ...(change.added ? [change.added] : [])),
    draft,
  );
}

export const clueOn = (state: EditorState, cells: readonly Cell[]): Clue | undefined =>
  alike(state).findLast((clue) => sameList(cellsOf(state, clue), cells));

/** The latest clue that holds every selected cell. */
const holding = (state: EditorState, cells = state.selection): Clue | undefined =>
  alike(state).findLast(
    (clue) => cells.length > 0 && cells.every((cell) => cellsOf(state, clue).includes(cell)),
  );

function cellsHolding(state: EditorState): readonly Cell[] {
  const clue = holding(state);
  return clue ? cellsOf(state, clue) : [];
}

/** Makes a clue in place of the old ones, with the number of the first unless another is typed, or says why not. */
export function making(state: EditorState, cells: readonly Cell[], old: Clue[], typed?: string): Update {
  const { draft } = state;
  const kind = kindInHand(state);
  const { typing } = kind.form;
  const kept = old.find((clue) => kindOf(clue) === kind);
  const text = typed ?? (kept && typing?.of(kept)) ?? typing?.usual(draft.board) ?? '';
  // Without its number such a clue says nothing, so it waits for one.
  if (typing && !text) return {};
  const fields = kind.form.make(cells, text, draft.board);
  const notice = kind.form.fault(fields, draft.board) ?? kind.editorFault?.(fields, draft.board);
  return notice ? { notice } : { draft: changeClue(draft, old, clueOf(kind, fields)) };
}

const touches = (size: Size, a: Cell, b: Cell) =>
  Math.max(Math.abs(rowOf(size, a) - rowOf(size, b)), Math.abs(colOf(size, a) - colOf(size, b))) === 1;

/** Going back over a line's last step takes that step out. */
const withoutBacktracks = (cells: readonly Cell[]): Cell[] =>
  cells.reduce((line: Cell[], cell) => (cell === line.at(-2) ? line.slice(0, -1) : [...line, cell]), []);

/** Each way along a line from which it may go on: only to its tip, unless it reads the same backwards. */
function waysAlong(state: EditorState, clue: Clue): (readonly Cell[])[] {
  const kind = kindOf(clue);
  const cells = cellsOf(state, clue);
  const reversed = kind.form.make(cells.toReversed(), kind.form.typing?.of(clue) ?? '', state.draft.board);
  return sameList(cellsOf(state, clueOf(kind, reversed)), cells) ? [cells, cells.toReversed()] : [cells];
}

/** A stroke from the end of a line makes that line shorter, or longer unless a new line was asked for. */
function drawLine(state: EditorState, stroke: readonly Cell[]): Update {
  const ends = alike(state)
    .flatMap((clue) => waysAlong(state, clue).map((cells) => ({ clue, cells })))
    .filter(({ cells }) => cells.at(-1) === stroke[0]);
  const from =
    ends.findLast(({ cells }) => cells.at(-2) === stroke[1]) ?? (state.newLine ? undefined : ends.at(-1));
  const line = withoutBacktracks([...(from?.cells.slice(0, -1) ?? []), ...stroke]);
  const old = from ? [from.clue] : [];
  if (line.length < 2) return from ? { draft: changeClue(state.draft, old) } : {};
  const made = making(state, line, old);
  return made.draft ? { ...made, newLine: false } : made;
}

const path: ClueGesture = {
  help: (noun, { newLine }) =>
    `Drag along a new ${noun}, or choose its cells in turn. ${newLine ? 'It may start where another ends.' : 'Go on from its end to change it.'}`,
  stroke(state, cells) {
    if (cells.length > 1) return { chosen: [], selection: cells.slice(-2), ...drawLine(state, cells) };
    const [cell] = cells;
    const last = state.chosen.at(-1);
    if (last === cell) return { chosen: [], newLine: true };
    if (last === undefined || !touches(state.draft.board, last, cell)) return { chosen: [cell] };
    const stroke = withoutBacktracks([...state.chosen, cell]);
    const drawn = drawLine(state, stroke);
    return { chosen: drawn.draft ? [cell] : stroke, ...drawn };
  },
  aim: cellsHolding,
};

export const toggled = (before: readonly Cell[], cells: readonly Cell[]): Cell[] =>
  cells.every((cell) => before.includes(cell))
    ? before.filter((cell) => !cells.includes(cell))
    : unique([...before, ...cells]);

/** The clue that the chosen cells are changing. While they will not do, it stays as they last left it. */
const beingChanged = (state: EditorState) =>
  alike(state).findLast((clue) => cellsOf(state, clue).some((cell) => state.chosen.includes(cell)));

const group: ClueGesture = {
  help: (noun) => `Choose the cells of one ${noun}, then Done. Choose an old one to change it.`,
  stroke(state, cells) {
    const resumed = state.chosen.length ? undefined : holding(state, cells.slice(0, 1));
    if (resumed && cells.length === 1) return { chosen: cellsOf(state, resumed) };
    const old = [resumed ?? beingChanged(state) ?? []].flat();
    const chosen = toggled(resumed ? cellsOf(state, resumed) : state.chosen, cells);
    return {
      chosen,
      ...(chosen.length ? making(state, chosen, old) : { draft: changeClue(state.draft, old) }),
    };
  },
  aim(state) {
    const clue = state.chosen.length ? beingChanged(state) : holding(state);
    return clue ? cellsOf(state, clue) : ascending(state.chosen.length ? state.chosen : state.selection);
  },
};

const markedCells = (state: EditorState) => alike(state).flatMap((clue) => cellsOf(state, clue));

const marking = (state: EditorState, cells: readonly Cell[]): Update =>
  cells.length ? making(state, cells, alike(state)) : { draft: replaceClues(state.draft, alike(state)) };

export const unmarking = (state: EditorState): Update =>
  marking(
    state,
    markedCells(state).filter((cell) => !withPartners(state.draft, state.selection).includes(cell)),
  );

const marks: ClueGesture = {
  help: (noun) => `Choose each cell for a new ${noun}. Choose it again to take that back.`,
  stroke: (state, cells) => marking(state, toggled(markedCells(state), withPartners(state.draft, cells))),
  aim: cellsHolding,
};

/** A tap this far from a cell's middle is on its edge. */
const NEAR_EDGE = 0.32;

/** An edge has room for one mark. Making the same one again takes it out. */
function markEdge(state: EditorState, stroke: readonly Cell[]): Update {
  const { draft } = state;
  // A sign is drawn the way that it points, and is stored from the smaller cell.
  const two = stroke.toReversed();
  const there = cluesOf(draft).filter(
    (clue) =>
      kindOf(clue).form.gesture === 'edge' && sameList(ascending(cellsOf(state, clue)), ascending(two)),
  );
  const { form } = kindInHand(state);
  const same = clueOn(state, form.cellsOf(form.normal(form.make(two, '', draft.board)), draft.board));
  return {
    chosen: [],
    selection: stroke,
    ...(same ? { draft: changeClue(draft, there) } : making(state, two, there)),
  };
}

const edge: ClueGesture = {
  help: (noun, { kind }) =>
    `For a new ${noun}, ${kindOf({ kind }).help ?? 'choose an edge, or drag across it'}. Do it again to take that back.`,
  stroke(state, cells, lean) {
    const { board } = state.draft;
    const isEdge = ([a, b]: readonly (Cell | undefined)[]) =>
      a !== undefined && b !== undefined && neighboursOf(board, a).includes(b);
    if (cells.length > 1)
      return cells.length === 2 && isEdge(cells)
        ? markEdge(state, cells)
        : { notice: 'It goes between two cells that share an edge.' };
    const [cell] = cells;
    const step = lean && stepOfLean(lean, NEAR_EDGE);
    const two = [
      [state.chosen.at(0), cell],
      [cell, step && stepFrom(board, cell, ...step)],
    ].find(isEdge);
    return two ? markEdge(state, two as Cell[]) : { chosen: toggled(state.chosen, cells).slice(-1) };
  },
  aim: cellsHolding,
};

/** The four cells round the corner that a tap leans to. Keys and drags start from the top left one. */
function roundCorner(size: Size, cells: readonly Cell[], lean: Lean = { x: 0, y: 0 }): Cell[] {
  const start = (lineOf: typeof rowOf, before: boolean, lines: number) =>
    Math.min(
      Math.max(
        1,
        Math.min(...cells.map((cell) => lineOf(size, cell))) - Number(before && cells.length === 1),
      ),
      lines - 1,
    );
  const [row, col] = [start(rowOf, lean.y < 0, size.rows), start(colOf, lean.x < 0, size.cols)];
  return [row, row + 1].flatMap((r) => [col, col + 1].flatMap((c) => cellAt(size, r, c) ?? []));
}

const corner: ClueGesture = {
  help: (noun) =>
    `Choose the corner for a new ${noun}, then type it. With keys, select the cell above and to the left.`,
  stroke(state, cells, lean) {
    const selection = roundCorner(state.draft.board, cells, lean);
    return { selection, ...(!clueOn(state, selection) && making(state, selection, [])) };
  },
  aim(state) {
    const round = state.selection.length ? roundCorner(state.draft.board, state.selection) : [];
    return clueOn(state, round) || !holding(state) || state.selection.length === 1
      ? round
      : cellsHolding(state);
  },
};

const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })));

/** The lines that can start at a cell, with the step that each takes inwards. */
function linesFrom(state: EditorState, cell: Cell) {
  const { board } = state.draft;
  const { form } = kindInHand(state);
  const lines = STEPS.flatMap(({ down, right }) => {
    const next = stepFrom(board, cell, down, right);
    const cells = form.cellsOf(form.make(next === undefined ? [cell] : [cell, next], '', board), board);
    return cells.length && next !== cell
      ? [{ cells, ...(next === undefined ? { down: 0, right: 0 } : { down, right }) }]
      : [];
  });
  return uniqueBy(lines, ({ cells }) => cells.join());
}

/** Every line that a clue outside the grid could look along, with the place where that clue would stand. */
export const outsideLines = (state: EditorState): { cells: readonly Cell[]; place: Point }[] =>
  activeCells(state.draft.board)
    .flatMap((cell) => linesFrom(state, cell))
    .map(({ cells }) => ({ cells, place: outsideOf(state.draft.board, cells) }));

const takingLine = (state: EditorState, cells: readonly Cell[]): Update => ({
  chosen: cells,
  selection: [cells[0]],
  ...(!clueOn(state, cells) && making(state, cells, [])),
});

/** A press in the margin. Of two diagonals it takes the one dragged along, the other one, one with a clue, or the nearer. */
export function pressMargin(
  state: EditorState,
  { origin, middles: [start, next] }: Trace,
): Update | undefined {
  const { board } = state.draft;
  if (cellUnder(board, start) !== undefined) return undefined;
  const away = (cells: readonly Cell[]) => distance(origin, middleOf(board, cells[0]));
  const lines = outsideLines(state)
    .flatMap(({ cells, place }) => (distance(place, start) ? [] : [cells]))
    .sort((a, b) => away(a) - away(b));
  if (!lines.length) return { chosen: [], selection: [] };
  const present = lines.findIndex((cells) => sameList(cells, state.chosen));
  return takingLine(
    state,
    lines.find(([first]) => next && first === cellUnder(board, next)) ??
      (present < 0 ? lines.find((cells) => clueOn(state, cells)) : undefined) ??
      lines[(present + 1) % lines.length],
  );
}

const outside: ClueGesture = {
  help: (noun) =>
    `Choose the place in the margin for a new ${noun}, then type it. Choose it again for another direction.`,
  stroke(state, [cell, next], lean = { x: 0, y: 0 }) {
    const lines = linesFrom(state, cell);
    if (!lines.length)
      return { chosen: [], selection: [cell], notice: 'Start from a cell at the edge of the grid.' };
    const present = lines.findIndex(({ cells }) => sameList(cells, state.chosen));
    // The clue stands behind its first cell, so a tap leans against the line's direction.
    const against = ({ down, right }: (typeof lines)[number]) => down * lean.y + right * lean.x;
    const line =
      lines.find(({ cells }) => next !== undefined && cells[1] === next) ??
      (present < 0
        ? lines.toSorted((a, b) => against(a) - against(b))[0]
        : lines[(present + 1) % lines.length]);
    return takingLine(state, line.cells);
  },
  aim(state) {
    const cell = state.selection.at(-1);
    if (cell === undefined || cell === state.chosen[0]) return state.chosen;
    const lines = linesFrom(state, cell).map(({ cells }) => cells);
    return lines.find((cells) => clueOn(state, cells)) ?? lines.at(0) ?? [];
  },
};

/** Turns a rule for the whole grid on or off. */
export const toggling = (state: EditorState): Update =>
  alike(state).length ? { draft: replaceClues(state.draft, alike(state)) } : making(state, [], []);

/** A toggle needs no tool. */
export const GESTURES: Record<Exclude<Gesture, 'toggle'>, ClueGesture> = {
  path,
  cells: group,
  marks,
  edge,
  corner,
  outside,
};
