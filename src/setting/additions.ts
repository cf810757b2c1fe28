// The clues that could be added to a draft: of the sorts that it already uses, and true of one of its solutions.
import type { Draft } from '../draft/draft';
import { copiesOf, motionsOf, overlap, withPartners } from '../draft/symmetry';
import { orMistake } from '../formula/mistake';
import {
  cellName,
  cellNames,
  activeCells,
  isHole,
  colOf,
  rowOf,
  stepFrom,
  type Board,
  type Cell,
} from '../grid/board';
import { digitIn, symbolOf } from '../grid/digits';
import { shapesOf } from '../grid/shapes';
import type { Gesture } from '../kinds/parts/kind';
import { plainLine } from '../kinds/parts/walks';
import { clueOf, kindOf, type AnyKind, type Clue } from '../kinds/registry';
import { cagesOf, hasClueCell, isDrawn } from '../puzzle/cages';
import { cellsOfClue, cluesByKind, cluesOf, followingMarks, kindNoun } from '../puzzle/clues';
import { withGivens } from '../puzzle/givens';
import type { KillerRule, Rule } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { ascending, range, sameList, total, unique, uniqueBy } from '../util/lists';
import type { Random } from '../util/random';
import { allOf } from '../util/words';
import type { ClueSort } from './answers';
import { cluePieces } from './clue-pieces';

/** One clue, with its partners in the symmetry. */
export interface Addition {
  sort: string;
  /** As a phrase: "5 in r1c1". */
  text: string;
  cells: Cell[];
  /** How many clues it is, where the symmetry makes that more than one. */
  count?: number;
  /** Any of the additions to a draft can be made without the others, and in any order. */
  addTo: (draft: Draft) => Draft;
}

export const withAdditions = (draft: Draft, additions: readonly Addition[]): Draft => {
  const added = additions.reduce((so, { addTo }) => addTo(so), draft);
  return added.rules === draft.rules ? added : { ...added, rules: followingMarks(added) };
};

/** What a new clue has to fit. */
export interface Setting {
  /** The draft that `goal` solves. */
  start: Draft;
  goal: Solution;
  added: readonly Addition[];
  /** `start` with those added. */
  draft: Draft;
  random: Random;
}

interface Source extends ClueSort {
  /** One try at a clue on or near the cell. */
  at(cell: Cell, setting: Setting): Omit<Addition, 'sort'> | undefined;
  /** Each try goes through many numbers. */
  isCostly?: boolean;
}

const withRule = (draft: Draft, index: number, change: (rule: Rule) => Rule): Draft => ({
  ...draft,
  rules: draft.rules.with(index, change(draft.rules[index])),
});

const adding = (rules: Rule[]) => (draft: Draft) => ({ ...draft, rules: [...draft.rules, ...rules] });

/** The solution's digits in these cells and their partners, where the draft has no given yet. */
export function givensAt(draft: Draft, { digits }: Solution, near: readonly Cell[]): Addition {
  const cells = withPartners(draft, near).filter((cell) => !draft.givens[cell]);
  const givens = cells.map((cell) => ({ cell, digit: digits[cell] }));
  const text = allOf(givens.map(({ cell, digit }) => `${digitIn(digit)} in ${cellName(draft.board, cell)}`));
  return { sort: 'given', text, cells, count: cells.length, addTo: (other) => withGivens(other, givens) };
}

const GIVENS: Source = {
  id: 'given',
  name: 'Given',
  at: (cell, { draft, goal }) => (draft.givens[cell] ? undefined : givensAt(draft, goal, [cell])),
};

const KNOWN_CELLS: Source = {
  id: 'known',
  name: 'Known cell',
  at(cell, { start, goal, added }) {
    const cage = cagesOf(start).find(
      ({ id, known }) => goal.shapes[id].includes(cell) && !known.includes(cell),
    );
    if (!cage || added.some(({ sort, cells }) => sort === KNOWN_CELLS.id && cells[0] === cell))
      return undefined;
    const shown = <C extends { clue: Cell; known: Cell[] }>(own: C): C =>
      own.clue === cage.clue ? { ...own, known: ascending([...own.known, cell]) } : own;
    const showing = (rule: Rule): Rule => {
      if (rule.kind === 'shapes') return { ...rule, cages: rule.cages.map(shown) };
      return rule.kind === 'pigeon' ? { ...rule, cages: rule.cages.map(shown) } : rule;
    };
    return {
      text: `${cellName(start.board, cell)} in cage ${cage.name}`,
      cells: [cell],
      addTo: (draft) => withRule(draft, cage.rule, showing),
    };
  },
};

const digitsIn = ({ digits }: Solution, cells: readonly Cell[]) => cells.map((cell) => digitIn(digits[cell]));

/** A shape that starts at the cell, is clear of those that are taken, and holds no digit twice. */
function cageFrom(
  clue: Cell,
  size: number,
  taken: Cell[],
  { start, goal, random }: Setting,
): Cell[] | undefined {
  const shapes = shapesOf(start.board, { clue, known: [], size, free: taken });
  const shape = shapes.length ? random.pick(shapes) : [];
  return unique(digitsIn(goal, shape)).length === size && !shape.some((cell) => isHole(start.board, cell))
    ? shape
    : undefined;
}

/** Larger cages have too many shapes to list, and say little. */
const LARGEST_CAGE = 5;

const killersIn = ({ rules }: Draft): KillerRule[] => rules.filter((rule) => rule.kind === 'killer');

const KILLERS: Source = {
  id: 'killer',
  name: kindOf({ kind: 'killer' }).name,
  at(cell, setting) {
    const { start, draft, goal, random } = setting;
    // Two outlines in one cell are hard to tell apart.
    const taken = cagesOf(draft).flatMap(({ known }) => known);
    const size = Math.min(LARGEST_CAGE, Math.max(2, random.pick(killersIn(start)).cells.length));
    const shape = cageFrom(cell, size, taken, setting);
    const copies = shape ? copiesOf(draft, shape) : [];
    const rules = copies.map((cells): KillerRule => ({
      kind: 'killer',
      cells,
      sum: total(digitsIn(goal, cells)),
    }));
    const holds = (rule: KillerRule) => kindOf(rule).holds(rule, goal.digits.map(digitIn), draft.board);
    if (!shape || overlap([unique(taken), ...copies]) || !rules.every(holds)) return undefined;
    const text = allOf(
      rules.map(({ cells, sum }) => `a cage of ${sum} over ${cellNames(draft.board, cells).join(' ')}`),
    );
    return { text, cells: copies.flat(), count: copies.length, addTo: adding(rules) };
  },
};

const hiddenCages = (index: number, size: number, free: readonly Cell[]): Source => ({
  id: `rule ${index}`,
  name: `Hidden ${size}-cell cage`,
  at(clue, setting) {
    const { start, goal, added } = setting;
    const taken = [
      ...free,
      ...cagesOf(start).flatMap((cage) => (hasClueCell(cage) ? goal.shapes[cage.id] : cage.known)),
      ...added.flatMap(({ sort, cells }) => (sort === GIVENS.id ? [] : cells)),
    ];
    const cells = cageFrom(clue, size, taken, setting);
    if (!cells) return undefined;
    const cage = { clue, known: [clue], sum: total(digitsIn(goal, cells)) };
    const grown = (rule: Rule) => (rule.kind === 'shapes' ? { ...rule, cages: [...rule.cages, cage] } : rule);
    return {
      text: `a hidden cage of ${cage.sum} from ${cellName(start.board, clue)}`,
      cells,
      addTo: (draft) => withRule(draft, index, grown),
    };
  },
});

type Placing = (cell: Cell, like: Clue, board: Board, random: Random) => (Cell | undefined)[] | undefined;

/** The same shape, moved so that one of its cells is here. */
function movedTo(cell: Cell, cells: readonly Cell[], board: Board, random: Random) {
  const from = random.pick(cells);
  return cells.map((own) =>
    stepFrom(board, cell, rowOf(board, own) - rowOf(board, from), colOf(board, own) - colOf(board, from)),
  );
}

const LONGEST_LINE = 6;

/** Where each gesture might go. The kind's own form and check then say whether a clue is there. */
const PLACINGS: Record<Exclude<Gesture, 'toggle'>, Placing> = {
  path(cell, like, board, random) {
    const longest = Math.min(LONGEST_LINE, Math.max(3, cellsOfClue(board, like).length));
    const line = plainLine(board, 3 + random.below(longest - 2), random);
    return line && movedTo(cell, line, board, random);
  },
  edge(cell, _, board, random) {
    const across = random.below(2);
    const way = random.pick([1, -1]);
    return [cell, stepFrom(board, cell, way * (1 - across), way * across)];
  },
  corner: (cell, like, board, random) => movedTo(cell, cellsOfClue(board, like), board, random),
  cells: (cell, like, board, random) =>
    'groups' in like
      ? like.groups
          .slice(0, 2)
          .flatMap((group, n) => movedTo(n ? random.pick(activeCells(board)) : cell, group, board, random))
      : movedTo(cell, cellsOfClue(board, like), board, random),
  marks: (cell) => [cell],
  outside(cell, _, board, random) {
    const [down, right] = [random.below(3) - 1, random.below(3) - 1];
    const back = range(board.rows + board.cols).map((n) => stepFrom(board, cell, -n * down, -n * right));
    const first = back.findLast((own) => own !== undefined)!;
    return [first, stepFrom(board, first, down, right)];
  },
};

/** Two marks cannot stand in one place, lines and areas do not cross their like, and no dot lies along a line. */
function isClear(board: Board, clue: Clue, other: Clue): boolean {
  const [own, others] = [clue, other].map((each) => cellsOfClue(board, each));
  const gestures = [clue, other].map((each) => kindOf(each).form.gesture);
  const shared = own.filter((cell) => others.includes(cell)).length;
  if (gestures[0] !== gestures[1])
    return shared < 2 || !gestures.includes('edge') || !gestures.includes('path');
  if (gestures[0] === 'outside') return !sameList(own.slice(0, 2), others.slice(0, 2));
  return gestures[0] === 'path' || gestures[0] === 'cells' ? !shared : shared < own.length;
}

/** No clue outside a grid needs a greater number. A product is tried besides. */
const NUMBERS = range(137).map(String);

/** A number that the setter must give is whichever is true. Any other stays as the puzzle has it, and so does its rule. */
function typingsFor({ form: { typing } }: AnyKind, alike: Clue[], board: Board, digits: number[]): string[] {
  if (!typing) return [''];
  if (typing.usual(board)) return unique(alike.map((clue) => typing.of(clue)));
  const lengths = alike.map((clue) => typing.of(clue).length);
  return typing.isList
    ? [
        digits
          .slice(0, Math.max(...lengths))
          .sort((a, b) => a - b)
          .map(symbolOf)
          .join(''),
      ]
    : [...NUMBERS, String(digits.reduce((a, b) => a * b, 1))];
}

function likeOf(kind: AnyKind, alike: Clue[], index: number, board: Board): Source[] {
  const { form } = kind;
  const { gesture } = form;
  if (gesture === 'toggle') return [];
  const place = PLACINGS[gesture];

  function trueOn(
    cells: Cell[],
    others: Clue[],
    { draft: { board }, goal, random }: Setting,
  ): Clue | undefined {
    const grid = goal.digits.map(digitIn);
    const isSound = (own: object) => !(form.fault(own, board) ?? kind.editorFault?.(own, board));
    const typings = random.shuffled(typingsFor(kind, alike, board, random.shuffled(digitsIn(goal, cells))));
    for (const way of [cells, ...(gesture === 'path' || gesture === 'edge' ? [cells.toReversed()] : [])]) {
      const made = typings.map((typed) => form.make(way, typed, board));
      // Only sound cells may be tested. Once they are known to be, testing a formula is far quicker than checking it.
      const first = made.findIndex(isSound);
      if (first < 0 || !others.every((other) => isClear(board, clueOf(kind, made[first]), other))) continue;
      const fields = made
        .slice(first)
        .find((own) => orMistake(() => kind.holds(own, grid, board)) === true && isSound(own));
      if (fields) return clueOf(kind, fields);
    }
    return undefined;
  }

  function textOf(clue: Clue, board: Board): string {
    const cells = cellNames(board, cellsOfClue(board, clue));
    const number = form.typing && !form.typing.usual(board) ? ` of ${form.typing.of(clue)}` : '';
    const where = gesture === 'outside' ? `from ${cells[0]} to ${cells.at(-1)}` : `on ${cells.join(' ')}`;
    return `${kindNoun(kind)}${number} ${where}`;
  }

  function at(cell: Cell, setting: Setting): ReturnType<Source['at']> {
    const { draft, random } = setting;
    const { board } = draft;
    const placed = place(cell, random.pick(alike), board, random) ?? [];
    const chosen = placed.filter((own) => own !== undefined);
    if (!chosen.length || chosen.length < placed.length) return undefined;
    const copies = [chosen, ...motionsOf(draft).map((motion) => chosen.map(motion))];
    const clues: Clue[] = [];
    for (const cells of uniqueBy(copies, (copy) => ascending(copy).join())) {
      const clue = cells.some((own) => isHole(board, own))
        ? undefined
        : trueOn(cells, [...cluesOf(draft), ...clues], setting);
      if (!clue) return undefined;
      clues.push(clue);
    }
    const cells = unique(clues.flatMap((clue) => cellsOfClue(board, clue)));
    const text = allOf(clues.map((clue) => textOf(clue, board)));
    if (gesture !== 'marks') return { text, cells, count: clues.length, addTo: adding(clues) };
    const marked = (rule: Rule) => clueOf(kind, { ...rule, cells: [...cellsOfClue(board, rule), ...cells] });
    // Where marks only work together, one more would change what the others say.
    const standsAlone = cluePieces(board, marked(draft.rules[index])).some((piece) =>
      sameList(piece, [cell]),
    );
    return standsAlone
      ? { text, cells, count: cells.length, addTo: (other) => withRule(other, index, marked) }
      : undefined;
  }

  const isCostly = form.typing && !form.typing.isList && !form.typing.usual(board);
  return [{ id: `rule ${index}`, name: kind.name, at, isCostly }];
}

/** Givens come last, since any puzzle can have them. */
export const sourcesOf = (draft: Draft): Source[] => [
  ...cluesByKind(draft).flatMap(({ kind, clues }) =>
    likeOf(kind, clues, draft.rules.indexOf(clues[0]), draft.board),
  ),
  ...(killersIn(draft).length ? [KILLERS] : []),
  ...draft.rules.flatMap((rule, index) =>
    rule.kind === 'shapes' && rule.size <= LARGEST_CAGE ? hiddenCages(index, rule.size, rule.free) : [],
  ),
  ...(cagesOf(draft).every(isDrawn) ? [] : [KNOWN_CELLS]),
  GIVENS,
];

export const clueSorts = (draft: Draft): ClueSort[] => sourcesOf(draft).map(({ id, name }) => ({ id, name }));

/** A long line is seldom true of a grid by chance. */
const TRIES = { usual: 1500, costly: 100 };

/** Up to `count` clues of one sort, each on one of the cells. */
export function* additionsOf(
  source: Source,
  cells: readonly Cell[],
  count: number,
  setting: Setting,
): Job<Addition[]> {
  const most = source.isCostly ? TRIES.costly : TRIES.usual;
  let found: Addition[] = [];
  for (let tries = 0; tries < most && found.length < count && cells.length; tries++) {
    yield { doing: 'Looking for clues', done: found.length };
    const addition = source.at(setting.random.pick(cells), setting);
    if (addition) found = uniqueBy([...found, { ...addition, sort: source.id }], ({ text }) => text);
  }
  return found;
}
