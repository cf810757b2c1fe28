import { copiesOf, overlap } from '../../../src/draft/symmetry';
import type { Draft } from '../../../src/draft/draft';
import { cellName, cellsOf, colOf, piecesOf, rowOf, type Cell } from '../../../src/grid/board';
import { cagesOf, cagesOfRule, type Cage } from '../../../src/puzzle/cages';
import { unique } from '../../../src/util/lists';
import { PIGEON_SIZE, type PigeonRule, type ShapesRule } from '../../../src/puzzle/puzzle';
import { allOf } from '../../../src/util/words';
import { addCage, removeCages, reshape, withCopies, withDeclaration } from '../edits/cages';
import type { Action, EditorState, Key, Picker, Update } from './tool';

type Kind = Cage['kind'];
type GroupKind = 'pigeon' | 'shapes';

export const keysFor = (digits: readonly number[]): Key[] => digits.map((digit) => ({ digit }));

export const NUMBER_KEYS = keysFor([1, 2, 3, 4, 5, 6, 7, 8, 9, 0]);

/** The cages of a kind that hold any of the cells. */
export const cagesUnder = (draft: Draft, kind: Kind, cells: readonly Cell[]): Cage[] =>
  cagesOf(draft).filter((cage) => cage.kind === kind && cage.known.some((cell) => cells.includes(cell)));

/** The smallest cage of a kind that holds every selected cell. */
export const selectedCage = ({ draft, selection }: EditorState, kind: Kind): Cage | undefined =>
  cagesUnder(draft, kind, selection)
    .filter((cage) => selection.every((cell) => cage.known.includes(cell)))
    .sort((a, b) => a.known.length - b.known.length)[0];

export const namesOf = (cages: readonly Cage[]): string =>
  `${cages.length > 1 ? 'cages' : 'cage'} ${allOf(cages.map((cage) => cage.name).sort())}`;

/** The declaration that takes new cages: the one chosen, or else the last that suits. None means a new one. */
export function activeGroup({ draft, group }: EditorState, kind: GroupKind): number | undefined {
  if (group === 'new') return undefined;
  const suited = draft.rules.flatMap((rule, index) => (rule.kind === kind ? index : []));
  return suited.find((index) => index === group) ?? suited.at(-1);
}

const GROUP_NOUNS = { pigeon: 'Loop', shapes: 'Set' };

/** "Loop A B C". */
export function groupName(draft: Draft, index: number): string {
  const names = cagesOfRule(draft, index).map((cage) => cage.name);
  return [GROUP_NOUNS[draft.rules[index].kind === 'pigeon' ? 'pigeon' : 'shapes'], ...names.sort()].join(' ');
}

/** Chooses the declaration that takes new cages, once there is one. */
export function groupPicker(state: EditorState, kind: GroupKind): Picker[] {
  const groups = state.draft.rules.flatMap((rule, index) => (rule.kind === kind ? index : []));
  const active = activeGroup(state, kind) ?? 'new';
  const options = [...groups, 'new' as const].map((group) => ({
    name: group === 'new' ? `New ${GROUP_NOUNS[kind].toLowerCase()}` : groupName(state.draft, group),
    pressed: group === active,
    run: () => ({ group }),
  }));
  return groups.length ? [{ label: 'Add to', options }] : [];
}

export const OWN_COPY = 'That would overlap its own symmetric copy.';

/** Adds cages to the active declaration, or to `fresh` if there is none, unless they would overlap. */
export function placeCages(
  state: EditorState,
  fresh: PigeonRule | ShapesRule,
  shapes: Cell[][],
  sum?: number,
): Update {
  const active = activeGroup(state, fresh.kind);
  const inTheWay = cagesUnder(state.draft, fresh.kind, shapes.flat()).filter((cage) => cage.rule === active);
  if (inTheWay.length) return { notice: `That would overlap ${namesOf(inTheWay)}.` };
  if (overlap(shapes)) return { notice: OWN_COPY };
  const { board } = state.draft;
  const size = fresh.kind === 'shapes' ? fresh.size : PIGEON_SIZE;
  const roomFrom = (clue: Cell) =>
    piecesOf(board, cellsOf(board).slice(clue)).find((piece) => piece.includes(clue))!.length;
  const cramped = shapes.slice(1).find(([clue]) => roomFrom(clue) < size);
  if (cramped)
    return {
      notice: `Its symmetric copy would start at ${cellName(board, cramped[0])}, with no room after it.`,
    };
  const group = active ?? state.draft.rules.length;
  const declared = active === undefined ? withDeclaration(state.draft, fresh) : state.draft;
  return { draft: shapes.reduce((sofar, cells) => addCage(sofar, group, cells, sum), declared), group };
}

/** Gives a cage other cells, and its symmetric copies likewise. Only killer cages may come to overlap. */
export function reshaping({ draft }: EditorState, cage: Cage, cells: readonly Cell[]): Update {
  const cages = withCopies(draft, cage);
  const shapes = cages.length > 1 ? copiesOf(draft, unique(cells)) : [unique(cells)];
  if (shapes.length !== cages.length || overlap(shapes)) return { notice: OWN_COPY };
  const inTheWay = cages.flatMap(({ rule }, n) =>
    cagesOfRule(draft, rule).filter((other) => !cages.includes(other) && overlap([other.known, shapes[n]])),
  );
  if (inTheWay.length) return { notice: `That would overlap ${namesOf(unique(inTheWay))}.` };
  return { draft: reshape(draft, cages, shapes) };
}

/** A drag's own cells. A tap adds to or takes from a cage in the making, so that a finger need not drag. */
export function gathered(
  { draft, selection, gathering }: EditorState,
  kind: Kind,
  cells: readonly Cell[],
): Cell[] {
  const [tapped] = cells;
  if (!gathering || cells.length > 1 || cagesUnder(draft, kind, [...selection, tapped]).length)
    return unique(cells);
  if (selection.includes(tapped) && selection.length > 1) return selection.filter((cell) => cell !== tapped);
  // Cells tapped in reading order need not touch until the last is in.
  const steps = (cell: Cell, lineOf: typeof rowOf) =>
    Math.abs(lineOf(draft.board, cell) - lineOf(draft.board, tapped));
  const near = selection.some((cell) => steps(cell, rowOf) + steps(cell, colOf) < PIGEON_SIZE);
  return near ? unique([...selection, tapped]) : [tapped];
}

export function removeSelected({ draft, selection }: EditorState, kind: Kind): Update {
  const cages = cagesUnder(draft, kind, selection);
  if (!cages.length) return {};
  return {
    draft: removeCages(
      draft,
      cages.flatMap((cage) => withCopies(draft, cage)),
    ),
    selection: selection.slice(-1),
    notice: 'Removed.',
  };
}

export const removal = (state: EditorState, kind: Kind): Action => ({
  name: 'Remove cage',
  run: cagesUnder(state.draft, kind, state.selection).length ? () => removeSelected(state, kind) : undefined,
});

/** The number being typed, after one more digit. Past its longest it starts again. */
export const typing = ({ typed }: EditorState, digit: number, longest: number): string =>
  `${typed.length < longest ? typed : ''}${digit}`.replace(/^0/, '');
