import { expect, test } from 'vitest';
import { range, total } from '../../util/lists';
import { seededRandom } from '../../util/random';
import { Programme } from './programme';

const VARIABLES = 9;

function rowFrom(random) {
  const variables = random.shuffled(range(VARIABLES)).slice(0, 1 + random.below(4));
  const weights = variables.map(() => random.pick([1, 1, 2, -1, -1]));
  return { variables, weights, least: random.below(12) - 8, cost: 1 };
}

const totalAt = ({ variables, weights }, values) =>
  total(variables.map((own, i) => weights[i] * values[own]));

test('a programme gives values that keep every row, or rows that add up to a contradiction', () => {
  const random = seededRandom(1);
  const contradictions = range(300).filter(() => {
    const rows = range(12 + random.below(16)).map(() => rowFrom(random));
    const centre = range(VARIABLES).map(() => random.below(9) - 4);
    const programme = new Programme(centre, rows.slice(1), () => []);
    const shares = programme.solve(rows.slice(0, 1));
    if (!shares.length) {
      for (const row of rows) expect(totalAt(row, programme.values)).toBeGreaterThan(row.least - 1e-3);
      return false;
    }
    for (const variable of range(VARIABLES)) {
      const alone = range(VARIABLES).map((own) => Number(own === variable));
      expect(total(shares.map(({ row, share }) => share * totalAt(row, alone)))).toBeCloseTo(0, 2);
    }
    expect(total(shares.map(({ row, share }) => share * row.least))).toBeGreaterThan(0);
    return true;
  });
  expect(contradictions.length).toBeGreaterThan(30);
  expect(contradictions.length).toBeLessThan(270);
});
