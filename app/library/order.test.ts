import { expect, test } from 'vitest';
import { HUMAN_LEVELS } from '../../src/puzzle/catalogue';
import { KINDS } from '../../src/puzzle/puzzle';
import { OFFERED_SYMMETRIES, faultWith, SIZES } from '../../src/puzzle/wishes';
import { fitted } from './order';

test('whatever was chosen before, an order can be made', () => {
  for (const kind of KINDS)
    for (const level of HUMAN_LEVELS)
      for (const size of SIZES)
        for (const symmetry of OFFERED_SYMMETRIES) {
          const order = fitted({
            kind,
            level,
            wishes: { size, symmetry, loop: 7, cageSize: 5, breakIn: 'loop-of-two', rules: ['anti-knight'] },
          });
          expect(faultWith(order.kind, order.level, order.wishes)).toBeUndefined();
        }
});

test('cages of two cells take the place of a break-in', () => {
  const { wishes } = fitted({
    kind: 'shapes',
    level: 'easy',
    wishes: { cageSize: 2, breakIn: 'every-shape' },
  });
  expect(wishes).toEqual({ cageSize: 2 });
});

test('an order that can be made is left alone', () => {
  const order = { kind: 'pigeon', level: 'hard', wishes: { loop: 8, symmetry: 'half-turn', rules: ['xv'] } };
  expect(fitted(order)).toEqual(order);
});
