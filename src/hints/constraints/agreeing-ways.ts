import { cellName } from '../../grid/board';
import { ALL_DIGITS, bit, SET_SIZE } from '../../grid/digits';
import { allOf, oneOf } from '../../util/words';
import { keeping, type Deduction } from '../proof/deduction';
import { byRule } from './direct';
import { merged, ROWS_AT_A_GLANCE, waysLeft } from './refutation';
import { cited, eachConstraint } from './sites';

export const agreeingWays: Deduction = {
  technique: 'clue-ways',
  name: 'What every way agrees on',
  level: 'easy',
  idea: 'When the digits so far leave a clue only a few ways to be kept, whatever they all agree on holds.',
  ...eachConstraint(['table'], (k, site) => {
    const { cells } = site.constraint;
    k.work.spent += cells.length * site.constraint.rows.length;
    const written = cells.filter((cell) => k.digits[cell]);
    const ways = waysLeft(
      site.constraint,
      cells.map((cell) => (k.digits[cell] ? bit(k.digits[cell]) : ALL_DIGITS)),
    );
    if (!ways.length || ways.length > ROWS_AT_A_GLANCE) return undefined;
    const agreed = merged(ways.flat());
    const narrowing = (isWanted: (place: number) => boolean) =>
      cells.flatMap((cell, place) =>
        !k.digits[cell] && isWanted(place) ? keeping(k, cell, agreed[place]) : [],
      );
    // Digits that the clue settles come first: much of the rest then follows by the plain rules.
    const settled = narrowing((place) => SET_SIZE[agreed[place]] === 1);
    const premise = () => {
      const given = written.map((cell) => `${k.digits[cell]} in ${cellName(k.board, cell)}`);
      return `${given.length ? `with ${allOf(given)}, ` : ''}${oneOf(ways.map(([row]) => row.name()))}`;
    };
    return {
      conclusions: settled.length ? settled : narrowing(() => true),
      tell: byRule(k, site, {
        text: premise,
        lines: () => cited(k, written),
        placesOutright: settled.length > 0,
      }),
    };
  }),
};
