// The constraints of a puzzle's clues, as places for deductions to look.
import type { Constraint } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { setOf, type DigitSet } from '../../grid/digits';
import { clueName, type ClueConstraint } from '../../puzzle/clues';
import type { Knowledge } from '../knowledge/knowledge';
import { perCells } from '../knowledge/scopes';
import { digitsLeft } from '../proof/candidates';
import type { Ground } from '../proof/claim';
import type { Finder, Finding, Wording } from '../proof/deduction';
import type { ProofLine } from '../proof/step';
import { about } from '../proof/wording';

type OfType<T extends Constraint['type']> = ClueConstraint<Extract<Constraint, { type: T }>>;

/**
 * Looks at each constraint of these types that still has an empty cell. What `at` finds may depend on no other cell,
 * but for losing candidates.
 */
export function eachConstraint<T extends Constraint['type']>(
  types: readonly T[],
  at: (k: Knowledge, site: OfType<T>) => Finding | undefined,
): Finder {
  const lists = new WeakMap<readonly ClueConstraint[], OfType<T>[]>();
  const isOfType = (site: ClueConstraint): site is OfType<T> =>
    (types as readonly string[]).includes(site.constraint.type);
  function sitesOf({ constraints }: Knowledge): OfType<T>[] {
    let list = lists.get(constraints);
    if (!list) lists.set(constraints, (list = constraints.filter(isOfType)));
    return list;
  }
  return {
    sites: (k) => k.constraints.length && sitesOf(k).length,
    scope: perCells((k, index) => sitesOf(k)[index].constraint.cells),
    at(k, index) {
      const site = sitesOf(k)[index];
      k.work.spent += site.constraint.cells.length;
      const finding = site.constraint.cells.some((cell) => !k.digits[cell]) ? at(k, site) : undefined;
      return finding?.conclusions.length ? finding : undefined;
    },
  };
}

export const candidatesOf = (k: Knowledge, cells: readonly Cell[]): DigitSet[] =>
  cells.map((cell) => k.candidates[cell]);

export const nameOf = (k: Knowledge, { clue, constraint }: ClueConstraint): string =>
  clueName(k.board, clue, constraint.cells);

/** "the thermometer at r1c1 says that r1c2 is greater than r1c1". */
export const ruleText = (k: Knowledge, site: ClueConstraint): string =>
  `${nameOf(k, site)} says that ${site.constraint.reason()}`;

export const groundOf = ({ rule, constraint }: ClueConstraint): Ground => ({
  rule: 'declared',
  index: rule,
  cells: constraint.cells,
});

/** What the board leaves for those of the cells that it narrows at all. */
export const cited = (k: Knowledge, cells: readonly Cell[]): ProofLine[] =>
  cells.filter((cell) => k.candidates[cell] !== setOf(k.board.digits)).map((cell) => digitsLeft(k, cell));

export const aboutClue = (k: Knowledge, site: ClueConstraint, text: string, why: ProofLine[]): Wording =>
  about(nameOf(k, site), { cells: [...site.constraint.cells] }, text, why);
