import { produce } from 'immer';
import type { Cell } from '../../../src/grid/board';
import { cagesOfRule, type Cage } from '../../../src/puzzle/cages';
import { ascending } from '../../../src/util/lists';
import type { CageClue, KillerRule, LoopLabel, Puzzle, Rule } from '../../../src/puzzle/puzzle';

/** The cage's place within its declaration. */
const placeOf = (puzzle: Puzzle, cage: Cage) => cage.id - cagesOfRule(puzzle, cage.rule)[0].id;

const changeRule = (puzzle: Puzzle, index: number, change: (rule: Rule) => void): Puzzle =>
  produce(puzzle, ({ rules }) => {
    change(rules[index]);
  });

const without = (cells: readonly Cell[], taken: readonly Cell[]) =>
  cells.filter((cell) => !taken.includes(cell));

function clueOf(cells: readonly Cell[]): CageClue {
  const known = ascending(cells);
  return { clue: known[0], known };
}

export const withRule = (puzzle: Puzzle, rule: Rule): Puzzle => ({
  ...puzzle,
  rules: [...puzzle.rules, rule],
});

/** Adds a cage to a declaration, with these cells known. Only a Cage Shapes cage uses `sum`. */
export const addCage = (puzzle: Puzzle, index: number, cells: readonly Cell[], sum = 0): Puzzle =>
  changeRule(puzzle, index, (rule) => {
    if (rule.kind === 'killer') return;
    if (rule.kind === 'shapes') rule.cages.push({ ...clueOf(cells), sum });
    else rule.cages.push(clueOf(cells));
    rule.free = without(rule.free, cells);
  });

/** A declaration goes with its last cage, unless it has free cells. */
export function removeCages(puzzle: Puzzle, cages: readonly Cage[]): Puzzle {
  const rules = puzzle.rules.flatMap((rule, index): Rule[] => {
    const places = cages.filter((cage) => cage.rule === index).map((cage) => placeOf(puzzle, cage));
    if (!places.length) return [rule];
    if (rule.kind === 'killer') return [];
    const left = produce(rule, (draft) => {
      for (const place of ascending(places).reverse()) draft.cages.splice(place, 1);
    });
    return left.cages.length || left.free.length ? [left] : [];
  });
  return { ...puzzle, rules };
}

export const changeKiller = (puzzle: Puzzle, cage: Cage, change: Partial<KillerRule>): Puzzle =>
  changeRule(puzzle, cage.rule, (rule) => Object.assign(rule, change));

const changeClue = (
  puzzle: Puzzle,
  cage: Cage,
  change: { sum?: number; label?: LoopLabel; known?: Cell[] },
) =>
  changeRule(puzzle, cage.rule, (rule) => {
    if (rule.kind === 'killer') return;
    Object.assign(rule.cages[placeOf(puzzle, cage)], change);
    rule.free = without(rule.free, change.known ?? []);
  });

export const setHiddenSum = (puzzle: Puzzle, cage: Cage, sum: number): Puzzle =>
  changeClue(puzzle, cage, { sum });

export const setLabel = (puzzle: Puzzle, cages: readonly Cage[], label?: LoopLabel): Puzzle =>
  cages.reduce((sofar, cage) => changeClue(sofar, cage, { label }), puzzle);

/** The clue cell stays known, whatever `cells` holds. */
export const setKnown = (puzzle: Puzzle, cage: Cage, cells: readonly Cell[]): Puzzle =>
  changeClue(puzzle, cage, { known: ascending([cage.clue, ...cells]) });

/** Frees the cells, or takes that back if all are free. Cells known to be in a cage are passed over. */
export function toggleFree(puzzle: Puzzle, index: number, cells: readonly Cell[]): Puzzle {
  const known = cagesOfRule(puzzle, index).flatMap((cage) => cage.known);
  return changeRule(puzzle, index, (rule) => {
    if (rule.kind === 'killer') return;
    const added = without(cells, [...known, ...rule.free]);
    rule.free = added.length ? ascending([...rule.free, ...added]) : without(rule.free, cells);
  });
}

export const setHiddenSize = (puzzle: Puzzle, index: number, size: number): Puzzle =>
  changeRule(puzzle, index, (rule) => {
    if (rule.kind === 'shapes') rule.size = size;
  });

/** Makes one declaration of all the pigeon cages, so that the puzzle no longer says which share a loop. */
export function joinLoops(puzzle: Puzzle): Puzzle {
  const loops = puzzle.rules.filter((rule) => rule.kind === 'pigeon');
  const cages = loops.flatMap((loop) => loop.cages);
  const known = cages.flatMap((cage) => cage.known);
  const free = without(ascending(loops.flatMap((loop) => loop.free)), known);
  const rules = puzzle.rules.flatMap((rule): Rule[] => {
    if (rule === loops[0]) return [{ kind: 'pigeon', cages, free }];
    return rule.kind === 'pigeon' ? [] : [rule];
  });
  return { ...puzzle, rules };
}
