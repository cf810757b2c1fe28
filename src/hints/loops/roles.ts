import { narrowing, type Conclusion, type Deduction } from '../proof/deduction';
import { aboutCage, cageText, changesText } from '../proof/phrases';
import { cellName } from '../../grid/board';
import { digitsOf, has, setOf } from '../../grid/digits';
import { total } from '../../util/lists';
import { roleDigits } from '../../puzzle/readings';
import { allOf, oneOf, plural } from '../../util/words';
import { eachCage, unfinished } from '../cages/survey';
import { cellsWithRoles, loopSums, tensDigits } from '../cages/landing';
import { isPigeon } from './links';

export const tensDigit: Deduction = {
  technique: 'tens-digit',
  name: 'Every cage holds a 1 or 2',
  level: 'easy',
  idea: 'Four different digits sum to 30 at most, and no cell holds a 0. So the tens digit that a pigeon cage spells is 1 or 2.',
  ...eachCage((k, cage) => {
    const tens = tensDigits(k.board);
    const { reach, known } = k.notes[cage.id];
    const able = reach.filter((cell) => k.candidates[cell] & tens);
    if (able.length !== 1) return undefined;
    const [cell] = able;
    const conclusions: Conclusion[] = [];
    if (!known.includes(cell)) conclusions.push({ type: 'member', cage: cage.id, cell, inside: true });
    if (k.candidates[cell] & ~tens) conclusions.push(narrowing(cell, k.candidates[cell] & tens));
    if (!conclusions.length) return undefined;
    if (!k.roles.has(cell)) conclusions.push({ type: 'role', cell, role: 'tens' });
    const text = () => {
      const name = cellName(k.board, cell);
      const results = [known.includes(cell) ? '' : 'the cage takes it', changesText(k, conclusions)];
      return `${cageText(k, cage.id)} needs a ${oneOf(digitsOf(tens))} as the tens digit of the next sum, and only ${name} can supply it. So ${allOf(results.filter(Boolean))}.`;
    };
    return { conclusions, tell: () => aboutCage(k, cage.id, text(), able) };
  }, isPigeon),
};

export const unspellableSum: Deduction = {
  technique: 'unspellable-sum',
  name: 'Unspellable sum',
  level: 'easy',
  idea: 'A pigeon cage’s sum is spelt by two different digits of another, which needs a sum that can be spelt in turn.',
  ...eachCage(
    (k, cage) => {
      const { known } = k.notes[cage.id];
      const open = known.filter((cell) => !k.digits[cell]);
      if (open.length !== 1) return undefined;
      const [cell] = open;
      const written = total(known.map((own) => k.digits[own]));
      const lost = digitsOf(k.candidates[cell]).filter(
        (digit) => !loopSums(k.board).includes(written + digit),
      );
      if (!lost.length) return undefined;
      const conclusions = [narrowing(cell, k.candidates[cell] & ~setOf(lost))];
      const text = () =>
        `${cageText(k, cage.id)} has ${written} so far, so ${oneOf(lost)} in ${cellName(k.board, cell)} would make ${oneOf(lost.map((digit) => written + digit))}. No cage on a loop can have ${plural(lost.length, 'that sum', 'those sums')}, so ${changesText(k, conclusions)}.`;
      return { conclusions, tell: () => aboutCage(k, cage.id, text(), known) };
    },
    (k, cage) => isPigeon(k, cage) && !unfinished(k, cage),
  ),
};

export const notedRole: Deduction = {
  technique: 'role',
  name: 'Roles',
  level: 'easy',
  idea: 'A cell with a known role holds the digit that one of its cage’s readings gives to that role.',
  ...eachCage((k, cage, { readings }) => {
    for (const cell of cellsWithRoles(k, cage)) {
      const roles = k.roles.get(cell) ?? [];
      if (k.digits[cell]) continue;
      const digits = setOf(
        readings.flatMap((reading) => roles.map((role) => roleDigits(k.board, reading)[role])),
      );
      if (digitsOf(k.candidates[cell]).every((digit) => has(digits, digit))) continue;
      const conclusions = [narrowing(cell, k.candidates[cell] & digits)];
      const text = () =>
        `In ${cageText(k, cage.id)}’s readings, the ${oneOf(roles)} digit is ${oneOf(digitsOf(digits))}. ${cellName(k.board, cell)} plays that role, so ${changesText(k, conclusions)}.`;
      return { conclusions, tell: () => aboutCage(k, cage.id, text(), [cell]) };
    }
    return undefined;
  }, isPigeon),
};
