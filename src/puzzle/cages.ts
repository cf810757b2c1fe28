import type { Cell } from '../grid/board';
import { isClue } from '../kinds/registry';
import { ascending, range, total } from '../util/lists';
import { seededRandom } from '../util/random';
import { PIGEON_SIZE, type CageRule, type LoopLabel, type Puzzle, type Rule } from './puzzle';

/** A cage's place among all the cages of a puzzle, in the order declared. Saved games hold these. */
export type CageId = number;

/** A cage of any rule, in one form. */
export interface Cage {
  id: CageId;
  /** A, B, C…, in reading order, with killer cages last; under fog, in no order. */
  name: string;
  kind: CageRule['kind'];
  /** Its declaration's index in `puzzle.rules`. */
  rule: number;
  size: number;
  clue: Cell;
  /** Ascending, the clue included. */
  known: Cell[];
  free: Cell[];
  sum?: number;
  label?: LoopLabel;
  repeats: boolean;
  /** Its declaration leaves cells to be found. "In no cage", walls and joins speak of these cages only. */
  hidden: boolean;
}

function declaredBy(rule: Rule): Omit<Cage, 'id' | 'name' | 'rule'>[] {
  if (isClue(rule)) return [];
  if (rule.kind === 'killer') {
    const known = ascending(rule.cells);
    const { kind, sum, repeats = false } = rule;
    return [{ kind, size: known.length, clue: known[0], known, free: [], sum, repeats, hidden: false }];
  }
  const size = rule.kind === 'shapes' ? rule.size : PIGEON_SIZE;
  const cages = rule.cages.map((cage) => ({ ...cage, known: ascending([cage.clue, ...cage.known]) }));
  const hidden = cages.some((cage) => cage.known.length < size);
  return cages.map((cage) => ({ ...cage, kind: rule.kind, size, free: rule.free, repeats: false, hidden }));
}

/** Without I and O, which read as digits beside a sum. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

const letters = (n: number): string =>
  (n >= LETTERS.length ? letters(Math.floor(n / LETTERS.length) - 1) : '') + LETTERS[n % LETTERS.length];

/** The letters in an order that tells nothing of the cages that are still hidden. */
function namesUnderFog(cages: readonly Cage[]): string[] {
  const seed = total(cages.map(({ clue }) => clue));
  return seededRandom(seed)
    .shuffled(range(Math.max(cages.length, LETTERS.length)))
    .map(letters);
}

function namesInReadingOrder(cages: readonly Cage[]): string[] {
  const ordered = cages.toSorted(
    (a, b) => Number(a.kind === 'killer') - Number(b.kind === 'killer') || a.clue - b.clue,
  );
  return cages.map((cage) => letters(ordered.indexOf(cage)));
}

const caches = { clear: new WeakMap<Rule[], Cage[]>(), foggy: new WeakMap<Rule[], Cage[]>() };

type Caged = Pick<Puzzle, 'rules' | 'fog'>;

/** Every cage, indexed by id. Remembered for each `rules` array, so never change one in place. */
export function cagesOf({ rules, fog }: Caged): readonly Cage[] {
  const cache = fog ? caches.foggy : caches.clear;
  let cages = cache.get(rules);
  if (!cages) {
    const unnamed = rules
      .flatMap((rule, index) => declaredBy(rule).map((cage) => ({ ...cage, rule: index })))
      .map((cage, id) => ({ ...cage, id, name: '' }));
    const names = (fog ? namesUnderFog : namesInReadingOrder)(unnamed);
    cages = unnamed.map((cage) => ({ ...cage, name: names[cage.id] }));
    cache.set(rules, cages);
  }
  return cages;
}

/** The cages of one declaration. */
export const cagesOfRule = (puzzle: Caged, rule: number): Cage[] =>
  cagesOf(puzzle).filter((cage) => cage.rule === rule);

/** The puzzle prints the whole cage. */
export const isDrawn = (cage: Cage): boolean => cage.known.length >= cage.size;

/** A to Z, then AA onwards. */
export const inNameOrder = (cages: readonly Cage[]): Cage[] =>
  cages.toSorted((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
