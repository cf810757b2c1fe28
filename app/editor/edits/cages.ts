import { pinsOf, type Draft } from '../../../src/draft/draft';
import { copiesOf } from '../../../src/draft/symmetry';
import { produce } from 'immer';
import type { Cell } from '../../../src/grid/board';
import { cagesOf, cagesOfRule, hasClueCell, type Cage } from '../../../src/puzzle/cages';
import { ascending, sameList } from '../../../src/util/lists';
import type {
  CageClue,
  KillerRule,
  LoopLabel,
  PigeonRule,
  Rule,
  ShapesRule,
} from '../../../src/puzzle/puzzle';

/** The cage's place within its declaration. */
const placeOf = (draft: Draft, cage: Cage) => cage.id - cagesOfRule(draft, cage.rule)[0].id;

const changeRule = (draft: Draft, index: number, change: (rule: Rule) => void): Draft =>
  produce(draft, ({ rules }) => {
    change(rules[index]);
  });

const without = (cells: readonly Cell[], taken: readonly Cell[]) =>
  cells.filter((cell) => !taken.includes(cell));

function clueOf(cells: readonly Cell[]): CageClue {
  const known = ascending(cells);
  return { clue: known[0], known };
}

export const withRule = (draft: Draft, rule: Rule): Draft => ({
  ...draft,
  rules: [...draft.rules, rule],
});

/** The declarations that can have hidden cages, by index. */
export const hidingRules = ({ rules }: Draft): number[] =>
  rules.flatMap((rule, index) => ('free' in rule ? index : []));

/** Cells that are free of every hidden cage so far are free of the new declaration's too. */
export function withDeclaration(draft: Draft, rule: PigeonRule | ShapesRule): Draft {
  const [first = [], ...others] = draft.rules.flatMap((old) => ('free' in old ? [old.free] : []));
  return withRule(draft, {
    ...rule,
    free: first.filter((cell) => others.every((free) => free.includes(cell))),
  });
}

/** The cage, then its copies under the symmetry, in the order of `copiesOf`, if they are all there. */
export function withCopies(draft: Draft, cage: Cage): Cage[] {
  const alike = cagesOf(draft).filter((other) => other.kind === cage.kind);
  const shapes = copiesOf(draft, cage.known).slice(1);
  const copies = shapes.flatMap((shape) => alike.find(({ known }) => sameList(known, shape)) ?? []);
  return copies.length === shapes.length ? [cage, ...copies] : [cage];
}

/** Adds a cage to a declaration, with these cells known. Only a Cage Shapes cage uses `sum`. */
export const addCage = (draft: Draft, index: number, cells: readonly Cell[], sum = 0): Draft =>
  changeRule(draft, index, (rule) => {
    if (!('cages' in rule)) return;
    if (rule.kind === 'shapes') rule.cages.push({ ...clueOf(cells), sum });
    else rule.cages.push(clueOf(cells));
    rule.free = without(rule.free, cells);
  });

/** A declaration goes with its last cage, unless it has free cells. */
export function removeCages(draft: Draft, cages: readonly Cage[]): Draft {
  const rules = draft.rules.flatMap((rule, index): Rule[] => {
    const places = cages.filter((cage) => cage.rule === index).map((cage) => placeOf(draft, cage));
    if (!places.length) return [rule];
    if (!('cages' in rule)) return [];
    const left = produce(rule, ({ cages: kept }) => {
      for (const place of ascending(places).reverse()) kept.splice(place, 1);
    });
    return left.cages.length || left.free.length ? [left] : [];
  });
  return { ...draft, rules, pins: draft.pins && pinsOf({ ...draft, rules }).map(({ pin }) => pin) };
}

export const changeKiller = (draft: Draft, cage: Cage, change: Partial<KillerRule>): Draft =>
  changeRule(draft, cage.rule, (rule) => Object.assign(rule, change));

const changeClue = (
  draft: Draft,
  cage: Cage,
  change: Partial<CageClue> & { sum?: number; label?: LoopLabel },
) =>
  changeRule(draft, cage.rule, (rule) => {
    if (!('cages' in rule)) return;
    Object.assign(rule.cages[placeOf(draft, cage)], change);
    rule.free = without(rule.free, change.known ?? []);
  });

export const setHiddenSum = (draft: Draft, cage: Cage, sum: number): Draft =>
  changeClue(draft, cage, { sum });

export const setLabel = (draft: Draft, cages: readonly Cage[], label?: LoopLabel): Draft =>
  cages.reduce((sofar, cage) => changeClue(sofar, cage, { label }), draft);

/** The clue cell stays known, whatever `cells` holds. */
export const setKnown = (draft: Draft, cage: Cage, cells: readonly Cell[]): Draft =>
  changeClue(draft, cage, { known: ascending([cage.clue, ...cells]) });

/** Gives cages other cells. Their sums, labels and pins go with them. */
export function reshape(draft: Draft, cages: readonly Cage[], shapes: readonly Cell[][]): Draft {
  const clues = shapes.map(clueOf);
  const moved = (clue: Cell) =>
    clues[cages.findIndex((cage) => cage.kind === 'pigeon' && cage.clue === clue)]?.clue ?? clue;
  const pins = draft.pins?.map((pin) => ({
    ...pin,
    cage: moved(pin.cage),
    ...('next' in pin && { next: moved(pin.next) }),
  }));
  return cages.reduce(
    (sofar: Draft, cage, n) =>
      hasClueCell(cage)
        ? changeClue(sofar, cage, clues[n])
        : changeKiller(sofar, cage, { cells: clues[n].known }),
    { ...draft, pins },
  );
}

/** Makes cells free of these declarations' cages, or not. Cells known to be in one of their cages are never free. */
export function setFree(
  draft: Draft,
  rules: readonly number[],
  cells: readonly Cell[],
  free: boolean,
): Draft {
  const freeing = (sofar: Draft, index: number) =>
    changeRule(sofar, index, (rule) => {
      if (!('free' in rule)) return;
      const known = rule.cages.flatMap((cage) => cage.known);
      rule.free = free ? ascending([...rule.free, ...without(cells, known)]) : without(rule.free, cells);
    });
  return rules.reduce(freeing, draft);
}

export const setHiddenSize = (draft: Draft, index: number, size: number): Draft =>
  changeRule(draft, index, (rule) => {
    if (rule.kind === 'shapes') rule.size = size;
  });

/** Makes one declaration of labelled loops, so that the puzzle no longer says which cages share one. */
export function joinLoops(draft: Draft): Draft {
  const loops = draft.rules.filter((rule) => rule.kind === 'pigeon');
  const cages = loops.flatMap((loop) => loop.cages);
  const known = cages.flatMap((cage) => cage.known);
  const free = without(ascending(loops.flatMap((loop) => loop.free)), known);
  const rules = draft.rules.flatMap((rule): Rule[] => {
    if (rule === loops[0]) return [{ kind: 'pigeon', cages, free }];
    return rule.kind === 'pigeon' ? [] : [rule];
  });
  return { ...draft, rules };
}
