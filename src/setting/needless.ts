import { isSolution } from '../checking/literal/is-solution';
import type { Draft } from '../draft/draft';
import { partnerSets } from '../draft/symmetry';
import { cellName, cellsOf, type Cell } from '../grid/board';
import { bit, digitIn, setOf } from '../grid/digits';
import { cagesOf, hasClueCell, isDrawn } from '../puzzle/cages';
import { followingMarks } from '../puzzle/clues';
import { withGivens } from '../puzzle/givens';
import { startPosition } from '../puzzle/position';
import { asStated } from '../puzzle/problem';
import type { CageClue, Rule } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { allOf } from '../util/words';
import type { NeedlessClue, NeedlessClues } from './answers';
import { draftWith, partsOf } from './parts';
import { isImpossible, PROBE_NODES, reporting, searchDraft, unpinned } from './searches';
import { isUnsealed } from './unfinished';

type Standing = keyof NeedlessClues | 'needed';

interface Suspect extends Omit<NeedlessClue, 'change'> {
  without: Draft;
  test: () => Job<Standing>;
}

/** Givens are needless when, without them, no solution has another digit in any of their cells. */
function* standingOfGivens(draft: Draft, without: Draft, cells: Cell[]): Job<Standing> {
  let undecided = false;
  for (const cell of cells) {
    const position = startPosition(without);
    position.centre[cell] = setOf(draft.board.digits) & ~bit(draft.givens[cell]);
    if (!position.centre[cell]) continue;
    const { solutions, gaveUp } = yield* searchDraft(without, { position, limit: 1, maxNodes: PROBE_NODES });
    if (solutions.length) return 'needed';
    undecided ||= gaveUp;
  }
  return undecided ? 'undecided' : 'needless';
}

/** The solutions of one search are much alike, so several short lists, away from the plan, come before a long one. */
const LIMITS = [2, 2, 2, 2, 2, 2, 100];

/** A clue is needless when the rest have solutions, and every one of those keeps it. */
function* standingOf(
  without: Draft,
  distinct: 'grids' | 'drawings',
  breaksIt: (solution: Solution) => Job<boolean>,
): Job<Standing> {
  for (const [seed, limit] of LIMITS.entries()) {
    const { solutions, gaveUp } = yield* searchDraft(seed ? { ...without, plan: [] } : without, {
      limit,
      seed,
      distinct,
      maxNodes: PROBE_NODES,
    });
    for (const solution of solutions) if (yield* breaksIt(solution)) return 'needed';
    if (gaveUp) break;
    if (solutions.length < limit) return solutions.length ? 'needless' : 'needed';
  }
  return 'undecided';
}

/** Under a symmetry, a given is tested together with its partners. */
const givensOf = (draft: Draft): Suspect[] =>
  partnerSets(
    draft,
    cellsOf(draft.board).filter((cell) => draft.givens[cell]),
  ).map((cells) => {
    const without = withGivens(
      draft,
      cells.map((cell) => ({ cell, digit: 0 })),
    );
    const text = allOf(
      cells.map((cell) => `the ${digitIn(draft.givens[cell])} in ${cellName(draft.board, cell)}`),
    );
    return { text, cells, isGiven: true, without, test: () => standingOfGivens(draft, without, cells) };
  });

/** A loop that is still being built is not yet a clue. */
function rulesOf(draft: Draft): Suspect[] {
  const all = partsOf(draft);
  const building = draft.rules.flatMap((rule, index) => (isUnsealed(rule) ? `rule ${index}` : []));
  const breaksIt = ({ digits }: Solution) => isImpossible({ ...draft, givens: digits }, PROBE_NODES);
  return all
    .filter(({ key }) => !key.startsWith('given') && !building.includes(key))
    .map((part) => {
      const rest = draftWith(
        draft,
        all.filter((other) => other !== part),
        (rule) => [rule],
      );
      const without = { ...rest, rules: followingMarks(rest) };
      return {
        text: part.text,
        cells: part.cells,
        without,
        test: () => standingOf(without, 'grids', breaksIt),
      };
    });
}

/** The cells that are printed as in a hidden cage, or in none. One that only settles the drawing is needed too. */
function shownCellsOf(draft: Draft): Suspect[] {
  const hidden = cagesOf(draft).filter((cage) => hasClueCell(cage) && !isDrawn(cage));
  // oxlint-disable-next-line require-yield -- The literal check is too quick to pause.
  function* breaksIt(solution: Solution): Job<boolean> {
    return !isSolution(asStated(draft), solution);
  }
  return draft.rules.flatMap((rule, index) => {
    if (rule.kind !== 'shapes' && rule.kind !== 'pigeon') return [];
    const cages = hidden.filter((cage) => cage.rule === index);
    const known = cages.flatMap((cage) => cage.known.filter((cell) => cell !== cage.clue));
    return [...known, ...(cages.length ? rule.free : [])].map((cell) => {
      const others = (cells: Cell[]) => cells.filter((own) => own !== cell);
      const hiding = <C extends CageClue>(cage: C): C => ({ ...cage, known: others(cage.known) });
      const fewer = { ...rule, free: others(rule.free), cages: rule.cages.map(hiding) } as Rule;
      const without = { ...draft, rules: draft.rules.with(index, fewer) };
      const text = `the ${known.includes(cell) ? 'known' : 'free'} cell ${cellName(draft.board, cell)}`;
      return { text, cells: [cell], without, test: () => standingOf(without, 'drawings', breaksIt) };
    });
  });
}

/** Every clue without which a player would find the same solutions. */
export function* needlessClues(whole: Draft): Job<NeedlessClues> {
  const draft = unpinned(whole);
  const found: NeedlessClues = { needless: [], undecided: [] };
  const suspects = [...rulesOf(draft), ...shownCellsOf(draft), ...givensOf(draft)];
  for (const [done, { without, test, ...clue }] of suspects.entries()) {
    const standing = yield* reporting({ doing: 'Testing the clues', done, of: suspects.length }, test());
    if (standing !== 'needed')
      found[standing].push({ ...clue, change: { givens: without.givens, rules: without.rules } });
  }
  return found;
}
