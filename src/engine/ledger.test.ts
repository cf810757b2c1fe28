import { expect, test } from 'vitest';
import { setOf } from '../grid/digits';
import { roleDigits } from '../puzzle/readings';
import { asStated } from '../puzzle/problem';
import { randomPosition } from '../testing/random-moves';
import { randomPuzzle } from '../testing/random-puzzle';
import { after, at, enter, note, pigeons, puzzleOf } from '../testing/shorthand';
import { range } from '../util/lists';
import { ledgers } from './ledger';
import { ledgers as ledgersInView } from './playing';

const CAGES = ['r2c4 r2c5 r2c6 r2c7', 'r3c4 r3c5 r3c6 r3c7', 'r5c1 r5c2 r5c3 r5c4', 'r7c1 r7c2 r7c3 r7c4'];
const [A, B, C] = [0, 1, 2];

const arrow = (from, to) => ({ type: 'arrow', from, to, state: 'certain' });
const plays = (cage, role, digit) => ({ type: 'plays', cage, role, digit });
const sums = (cage, ...all) => all.map((sum) => ({ type: 'sum', cage, sum }));

function ledgerOf(facts, { digits = '', labels = [] } = {}) {
  const puzzle = puzzleOf(pigeons(CAGES, labels));
  return ledgers(asStated(puzzle), after(puzzle, enter(digits), note(...facts)))[0];
}

test('a row adds up its own digits, and its sum travels along the arrow', () => {
  const { rows } = ledgerOf([arrow(A, { cell: at('r5c3') }), plays(A, 'tens', 1), plays(A, 'ones', 7)]);
  expect(rows[A]).toMatchObject({
    sets: { values: [setOf([1, 3, 5, 7])], typed: false },
    row: { values: [5], typed: true },
    next: C,
    sum: { values: [16], typed: false },
  });
  expect(rows[C].sum).toEqual({ values: [17], typed: false });
});

test('a sum travels back into the tens and ones, and a range gives only the tens', () => {
  const spelt = (...all) => ledgerOf([arrow(A, { cage: B }), ...sums(B, ...all)]).rows[A];
  expect(spelt(14, 17)).toMatchObject({ tens: { values: [1] }, ones: { values: [4, 7] } });
  expect(spelt(21, 23, 24, 25)).toMatchObject({ tens: { values: [2] }, ones: { values: [] } });
});

test('nothing is filled in that takes a deduction, or that rests on a maybe', () => {
  // These digits can only read r3c4 and 18.
  const maybe = { ...arrow(A, { cage: B }), state: 'possible' };
  const { rows } = ledgerOf([maybe], { digits: 'r2c4=1 r2c5=3 r2c6=4 r2c7=8' });
  expect(rows[A].sum.values).toEqual([16]);
  expect([rows[A].row, rows[A].tens, rows[B].sum].flatMap(({ values }) => values)).toEqual([]);
  expect(rows[A].next).toBeUndefined();
});

test('a note that the board contradicts stays in view', () => {
  const { rows } = ledgerOf(sums(A, 14), { digits: 'r2c4=1 r2c5=3 r2c6=4 r2c7=8' });
  expect(rows[A].sum).toEqual({ values: [14], typed: true });
});

test('each loop is balanced over the cages known to lie on it', () => {
  const [one, other] = [30, 35].map((total) => ({ cages: 2, total }));
  const { balances } = ledgerOf([...sums(A, 16), arrow(A, { cell: at('r3c4') }), plays(A, 'tens', 1)], {
    labels: [one, one, other, other],
  });
  expect(balances).toMatchObject([
    {
      cages: [A, B],
      sums: { sum: 16, blanks: 1 },
      addresses: { sum: 7, blanks: 2 },
      tens: { sum: 1, blanks: 1 },
    },
    { loops: [other], sums: { sum: 0, blanks: 2 } },
    { loops: [one, other], sums: { sum: 16, blanks: 3 } },
  ]);
});

test('a chain runs through links, in the direction of its arrows', () => {
  const { chains } = ledgerOf([{ type: 'linked', cages: [A, B] }, arrow(C, { cage: B })]);
  expect(chains[0]).toMatchObject({ cages: [C, B, A], directed: [true, false, false], fault: undefined });
});

test('where the notes are right, every box that is filled holds the truth', () => {
  let copied = 0;
  for (const seed of range(20)) {
    const sample = randomPuzzle(seed, {
      family: seed % 2 ? 'pigeon' : 'hidden-pigeon',
      full: true,
      blanks: 70,
    });
    const { puzzle, solution } = sample;
    const flights = solution.loops.flat();
    for (const row of ledgers(asStated(puzzle), randomPosition(seed, sample, { moves: 60 }))[0].rows) {
      const truth = {
        ...roleDigits(
          puzzle.board,
          flights.find(({ from }) => from === row.cage),
        ),
        sum: flights.find(({ to }) => to === row.cage).sum,
        sets: setOf(solution.shapes[row.cage].map((cell) => solution.digits[cell])),
      };
      const boxes = Object.entries(truth).filter(([name]) => row[name].values.length);
      expect(
        boxes.filter(([name, value]) => !row[name].values.includes(value)),
        `seed ${seed}`,
      ).toEqual([]);
      copied += boxes.filter(([name]) => !row[name].typed).length;
    }
  }
  expect(copied).toBeGreaterThan(20);
});

test('there is no ledger of cages that are in fog', () => {
  const puzzle = { ...puzzleOf(pigeons(CAGES)), fog: { lit: [0] } };
  expect(ledgersInView(puzzle, after(puzzle))).toEqual([]);
});
