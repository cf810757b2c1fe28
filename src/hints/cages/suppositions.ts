import type { Conclusion, Supposition } from '../proof/deduction';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCage, cageText, setText } from '../proof/phrases';
import type { Cage } from '../../puzzle/cages';
import { digitsOf } from '../../grid/digits';
import { fillingsOf } from './fillings';

/** One of a cage's options to try. `is` and `isNot` follow the cage's name: "sums to 17". */
export interface Trial extends Pick<Supposition, 'supposed' | 'refuted'> {
  is: string;
  isNot: string;
}

/** Supposes each option of each cage that has more than one of them, and at most `most`. */
export const supposeEach =
  <T>(
    optionsOf: (k: Knowledge, cage: Cage) => readonly T[],
    trialOf: (k: Knowledge, cage: Cage, option: T) => Trial,
  ) =>
  (k: Knowledge, most: number): Supposition[] =>
    k.cages.flatMap((cage) => {
      const options = cage.repeats ? [] : optionsOf(k, cage);
      if (options.length < 2 || options.length > most) return [];
      return options.map((option) => {
        const { supposed, refuted, is, isNot } = trialOf(k, cage, option);
        const name = cageText(k, cage.id);
        const tell = () => ({
          ...aboutCage(k, cage.id, name),
          text: `${name} ${is}`,
          otherwise: `${name} ${isNot}`,
        });
        return { among: options.length, supposed, refuted, tell };
      });
    });

export const setSuppositions = supposeEach(
  (k, cage) => fillingsOf(k, cage).sets,
  (_, { id }, digits) => ({
    supposed: digitsOf(digits).map((digit): Conclusion => ({ type: 'digit', cage: id, digit, held: true })),
    refuted: () => [{ type: 'struck-set', cage: id, digits }],
    is: `is ${setText(digits)}`,
    isNot: `is not ${setText(digits)}`,
  }),
);
