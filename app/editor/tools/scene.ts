import { colOf, rowOf, type Cell } from '../../../src/grid/board';
import { cagesOf, type Cage } from '../../../src/puzzle/cages';
import { unique } from '../../../src/util/lists';
import { PIGEON_SIZE, type Puzzle, type Rule } from '../../../src/puzzle/puzzle';
import { allOf } from '../../../src/util/words';
import { addCage, removeCages, withRule } from '../edits/cages';
import type { Action, Outcome, Scene } from './tool';

type Kind = Rule['kind'];

export const NUMBER_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** The cages of a kind that hold any of the cells. */
export const cagesUnder = (puzzle: Puzzle, kind: Kind, cells: readonly Cell[]): Cage[] =>
  cagesOf(puzzle).filter((cage) => cage.kind === kind && cage.known.some((cell) => cells.includes(cell)));

/** The smallest cage of a kind that holds every selected cell. */
export const selectedCage = ({ puzzle, selection }: Scene, kind: Kind): Cage | undefined =>
  cagesUnder(puzzle, kind, selection)
    .filter((cage) => selection.every((cell) => cage.known.includes(cell)))
    .sort((a, b) => a.known.length - b.known.length)[0];

export const namesOf = (cages: readonly Cage[]): string =>
  `${cages.length > 1 ? 'cages' : 'cage'} ${allOf(cages.map((cage) => cage.name).sort())}`;

/** The declaration that takes new cages: the one chosen, or else the last that suits. None means a new one. */
export function activeGroup({ puzzle, group }: Scene, kinds: readonly Kind[]): number | undefined {
  if (group === 'new') return undefined;
  const suited = puzzle.rules.flatMap((rule, index) => (kinds.includes(rule.kind) ? index : []));
  return suited.find((index) => index === group) ?? suited.at(-1);
}

/** Adds a cage to the active declaration, or to `fresh` if there is none, unless it would overlap a cage there. */
export function placeCage(scene: Scene, fresh: Rule, cells: readonly Cell[], sum?: number): Outcome {
  const active = activeGroup(scene, [fresh.kind]);
  const inTheWay = cagesUnder(scene.puzzle, fresh.kind, cells).filter((cage) => cage.rule === active);
  if (inTheWay.length) return { notice: `That would overlap ${namesOf(inTheWay)}.` };
  const group = active ?? scene.puzzle.rules.length;
  const declared = active === undefined ? withRule(scene.puzzle, fresh) : scene.puzzle;
  return { puzzle: addCage(declared, group, cells, sum), group };
}

/** A drag's own cells. A tap adds to or takes from a cage in the making, so that a finger need not drag. */
export function gathered(
  { puzzle, selection, gathering }: Scene,
  kind: Kind,
  cells: readonly Cell[],
): Cell[] {
  const [tapped] = cells;
  if (!gathering || cells.length > 1 || cagesUnder(puzzle, kind, [...selection, tapped]).length)
    return unique(cells);
  if (selection.includes(tapped)) return selection.filter((cell) => cell !== tapped);
  // Cells tapped in reading order need not touch until the last is in.
  const steps = (cell: Cell, lineOf: typeof rowOf) =>
    Math.abs(lineOf(puzzle.board, cell) - lineOf(puzzle.board, tapped));
  const near = selection.some((cell) => steps(cell, rowOf) + steps(cell, colOf) < PIGEON_SIZE);
  return near ? [...selection, tapped] : [tapped];
}

export function removeSelected({ puzzle, selection }: Scene, kind: Kind): Outcome {
  const cages = cagesUnder(puzzle, kind, selection);
  if (!cages.length) return {};
  return { puzzle: removeCages(puzzle, cages), selection: selection.slice(-1), notice: 'Removed.' };
}

export const removal = (scene: Scene, kind: Kind): Action => ({
  name: 'Remove cage',
  run: cagesUnder(scene.puzzle, kind, scene.selection).length ? () => removeSelected(scene, kind) : undefined,
});

/** The number being typed, after one more digit. Past its longest it starts again. */
export const typing = ({ typed }: Scene, digit: number, longest: number): string =>
  `${typed.length < longest ? typed : ''}${digit}`.replace(/^0/, '');
