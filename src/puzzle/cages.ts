import type { Cell } from '../grid/board';
import { isClue } from '../kinds/registry';
import { ascending } from '../util/lists';
import { PIGEON_SIZE, type CageRule, type LoopLabel, type Puzzle, type Rule } from './puzzle';

/** A cage's place among all the cages of a puzzle, in the order declared. Saved games hold these. */
export type CageId = number;

/** A cage of any rule, in one form. */
export interface Cage {
  id: CageId;
  /** A, B, C…, in reading order, with killer cages last. */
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

const cache = new WeakMap<Rule[], Cage[]>();

/** Every cage, indexed by id. Remembered for each `rules` array, so never change one in place. */
export function cagesOf({ rules }: Pick<Puzzle, 'rules'>): readonly Cage[] {
  let cages = cache.get(rules);
  if (!cages) {
    cages = rules
      .flatMap((rule, index) => declaredBy(rule).map((cage) => ({ ...cage, rule: index })))
      .map((cage, id) => ({ ...cage, id, name: '' }));
    cages
      .toSorted((a, b) => Number(a.kind === 'killer') - Number(b.kind === 'killer') || a.clue - b.clue)
      .forEach((cage, n) => (cage.name = letters(n)));
    cache.set(rules, cages);
  }
  return cages;
}

/** The cages of one declaration. */
export const cagesOfRule = (puzzle: Pick<Puzzle, 'rules'>, rule: number): Cage[] =>
  cagesOf(puzzle).filter((cage) => cage.rule === rule);

/** The puzzle prints the whole cage. */
export const isDrawn = (cage: Cage): boolean => cage.known.length >= cage.size;

/** A to Z, then AA onwards. */
export const inNameOrder = (cages: readonly Cage[]): Cage[] =>
  cages.toSorted((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
