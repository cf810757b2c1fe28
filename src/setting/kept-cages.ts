// The generator's layouts, for a draft whose own cages have to stay as they are drawn.
import type { Draft } from '../draft/draft';
import { ruleOf, withoutCages, type Design } from '../generate/design';
import type { Layout, Planner, Shape } from '../generate/layout';
import { relay, turned } from '../generate/loops';
import { labelText } from '../kinds/cages/loop-labels';
import { cagesOf, cagesOfRule, hasClueCell, isDrawn } from '../puzzle/cages';
import type { Kind, PigeonRule, ShapesRule } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { total } from '../util/lists';
import type { Random } from '../util/random';
import { proposeCages } from './proposals';
import { PROBE_NODES, searchDraft } from './searches';
import { isUnsealed, withoutLabels } from './unfinished';

/** The declaration that gets the new cages: the last, or else a new loop. */
export function declarationOf({ rules }: Draft): { index: number; rule: PigeonRule | ShapesRule } {
  const index = rules.findLastIndex(hasClueCell);
  const rule = rules[index] as PigeonRule | ShapesRule | undefined;
  if (!rule) return { index: rules.length, rule: { kind: 'pigeon', cages: [], free: [] } };
  return { index, rule: rule.kind === 'pigeon' && isUnsealed(rule) ? withoutLabels(rule) : rule };
}

export function kindOfDraft(draft: Draft): Kind {
  const { index, rule } = declarationOf(draft);
  if (rule.kind === 'shapes') return 'shapes';
  return cagesOfRule(draft, index).every(isDrawn) ? 'pigeon' : 'hidden-pigeon';
}

/** With no grid or cages yet. */
export function emptyDesign(draft: Draft): Design {
  const { board, givens, symmetry } = draft;
  const { index, rule } = declarationOf(draft);
  const shown = [...rule.free, ...rule.cages.flatMap(({ known }) => known)];
  const kept = { givens, rules: draft.rules.toSpliced(index, 1), shown };
  return {
    kind: kindOfDraft(draft),
    board,
    symmetry,
    kept,
    extras: [],
    grid: [],
    groups: [],
    givens: [],
    shown: [],
  };
}

const numberOn = (cage: (PigeonRule | ShapesRule)['cages'][number]) =>
  'sum' in cage ? `${cage.sum}` : cage.label && labelText(cage.label);

/** Every drawn cage is there with its cells and its number, and no new one lies on a free cell or another cage. */
function keeps(draft: Draft, layout: Layout): boolean {
  const { index, rule } = declarationOf(draft);
  const { cages } = ruleOf({ ...emptyDesign(draft), ...layout }) as typeof rule;
  const barred = [...rule.free, ...cagesOf(draft).flatMap((cage) => (cage.rule === index ? [] : cage.known))];
  const added = layout.groups.flat().filter(([first]) => rule.cages.every(({ clue }) => clue !== first));
  const isSealed = rule.cages.some(numberOn);
  return (
    !added.flat().some((cell) => barred.includes(cell)) &&
    rule.cages.every((drawn) => {
      const own = cages.find(({ clue }) => clue === drawn.clue);
      return (
        own &&
        drawn.known.every((cell) => own.known.includes(cell)) &&
        (!isSealed || numberOn(own) === numberOn(drawn))
      );
    })
  );
}

const MOST_CLOSERS = 3;

/** The draft with a solution, after adding any cages that its loop needs in order to close. */
function* closed(start: Draft, random: Random): Job<[Draft, Solution] | undefined> {
  const { index, rule } = declarationOf(start);
  let draft: Draft = { ...start, rules: start.rules.with(index, rule), plan: [] };
  for (let added = 0; added < MOST_CLOSERS; added++) {
    const seed = random.below(2 ** 30);
    const [solution] = (yield* searchDraft(draft, { limit: 1, maxNodes: PROBE_NODES, seed })).solutions;
    if (solution) return [draft, solution];
    const proposals = isUnsealed(rule) ? yield* proposeCages(draft, { rule: index, seed }, 1) : [];
    if (!proposals.length) break;
    draft = { ...draft, rules: proposals[0].rules, plan: proposals[0].plan };
  }
  return undefined;
}

/** The declaration's loops, each from its labelled pair if it has one. */
function loopsIn(draft: Draft, { loops, shapes }: Solution): Shape[][] {
  const cages = cagesOf(draft);
  const own = loops.filter(([{ from }]) => cages[from].rule === declarationOf(draft).index);
  return own.map((loop) => {
    const first = loop.findIndex(({ from, to }) => cages[from].label && cages[to].label);
    return turned(
      loop.map(({ from }) => shapes[from]),
      Math.max(0, first),
    );
  });
}

const GROWING_TRIES = 60;
const FIRST_LENGTH = 4;
const MOST_CAGES = 11;

/** The drawn loops take the place of the last that is wanted. One that is labelled cannot grow. */
function* grownLoops(
  draft: Draft,
  grid: number[],
  loops: Shape[][],
  wanted: number[],
  random: Random,
): Job<Layout> {
  const drawn = loops.flat().length;
  const last = wanted[wanted.length - 1];
  const isSealed = !isUnsealed(declarationOf(draft).rule);
  const others = [...wanted.slice(0, -1), ...(isSealed && last - drawn > 1 ? [last - drawn] : [])];
  const fresh = others.filter((_, n) => drawn + total(others.slice(0, n + 1)) <= MOST_CAGES);
  const lengths = [...fresh, ...loops.map(({ length }) => (isSealed ? length : last))];
  const cageless = withoutCages(emptyDesign(draft));
  let layout: Layout = { grid, groups: [...fresh.map(() => []), ...loops] };
  const laid = ({ groups, ...rest }: Layout): Layout => ({
    ...rest,
    groups: groups.filter(({ length }) => length),
  });
  for (let tries = 0; tries < GROWING_TRIES; tries++) {
    const short = [...lengths.keys()].filter((index) => layout.groups[index].length < lengths[index]);
    if (!short.length) break;
    const index = random.pick(short);
    const loop = layout.groups[index];
    const stay = turned(loop, random.below(loop.length || 1)).slice(0, loop.length - random.below(2));
    const length = Math.min(lengths[index], loop.length ? loop.length + 1 + random.below(2) : FIRST_LENGTH);
    const grown = yield* relay(layout, index, stay, length, cageless, random);
    if (grown && keeps(draft, laid(grown))) layout = grown;
  }
  return laid(layout);
}

const VARYING_TRIES = 8;

/** The planner, made to keep what is drawn. `wanted` are the lengths of its loops, or the size of its hidden cages. */
export const keeping = (draft: Draft, planner: Planner, wanted: number[] | number): Planner => ({
  *lay(cageless, random) {
    if (!declarationOf(draft).rule.cages.length) {
      const layout = yield* planner.lay(cageless, random);
      return layout && keeps(draft, layout) ? layout : undefined;
    }
    const [whole, solution] = (yield* closed(draft, random)) ?? [];
    if (!whole || !solution) return undefined;
    const grid = solution.digits;
    if (typeof wanted === 'number') {
      const drawn = cagesOfRule(whole, declarationOf(whole).index).map(({ id }) => solution.shapes[id]);
      const layout = { grid, groups: [drawn] };
      const grown = yield* planner.lay(cageless, random, layout);
      return grown && keeps(draft, grown) ? grown : layout;
    }
    const loops = loopsIn(whole, solution);
    // A cage that is added alone would spoil the symmetry.
    return draft.symmetry ? { grid, groups: loops } : yield* grownLoops(draft, grid, loops, wanted, random);
  },

  *vary(layout, cageless, random) {
    for (let tries = 0; tries < VARYING_TRIES; tries++) {
      const varied = yield* planner.vary(layout, cageless, random);
      if (varied && keeps(draft, varied)) return varied;
    }
    return undefined;
  },
});
