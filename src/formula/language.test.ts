import { describe, expect, it } from 'vitest';
import { isPossible } from '../constraints/possible';
import { cellsOf, sudokuBoard } from '../grid/board';
import { bit, setOf } from '../grid/digits';
import { formula } from '../kinds/formula';
import { LANGUAGE } from '../kinds/parts/formula';
import { range, total, unique } from '../util/lists';
import { seededRandom } from '../util/random';
import { mistakeIn } from './language';
import { DEFINED } from './library';
import { checkNames } from './names';
import { parse } from './parse';

/** Set SEEDS for a longer run. */
const SEEDS = Number(process.env.SEEDS ?? 60);

const BOARD = { ...sudokuBoard(), houses: [] };

const ruleOf = (maths, length = 4, more = []) => ({
  name: 'Test',
  words: 'It holds.',
  maths,
  inputs: [{ name: 'cells', type: 'path<cell>' }, ...more],
  cells: range(length),
});

const faultOf = (maths, more?) => formula.form.fault(ruleOf(maths, 4, more), BOARD);

const passes = (constraints, sets) =>
  constraints.every((each) =>
    isPossible(
      each,
      each.cells.map((cell) => sets[cell]),
    ),
  );

/** Holds the compiled formula against the evaluated one on random grids, and gives the verdicts. */
function compare(rule, board, random, grids, truth?) {
  const constraints = formula.constraints(rule, board);
  return range(grids).map(() => {
    const pool = random.below(2) ? board.digits : random.shuffled(board.digits).slice(0, 3);
    const grid = cellsOf(board).map(() => random.pick(pool));
    const holds = formula.holds(rule, grid, board);
    const name = `${rule.maths} on ${grid.slice(0, rule.cells.length).join()}`;
    if (truth) expect(holds, name).toBe(truth(grid.slice(0, rule.cells.length)));
    expect(passes(constraints, grid.map(bit)), name).toBe(holds);
    const wider = grid.map((digit) => setOf([digit, ...board.digits.filter(() => !random.below(4))]));
    if (holds) expect(passes(constraints, wider), name).toBe(true);
    return holds;
  });
}

describe('what a formula says, and what it is compiled to', () => {
  const rises = (d) => d.every((x, i) => !i || d[i - 1] < x);
  it.each([
    ['(sum c in cells: D(c)) mod 5 = 0', 6, 'automaton', (d) => total(d) % 5 === 0],
    ['Σ_{c∈cells} D(c) ≥ 20', 4, 'automaton', (d) => total(d) >= 20],
    ['(Π c∈cells: V(c)) mod 4 ≠ 0', 3, 'table', (d) => (d[0] * d[1] * d[2]) % 4 !== 0],
    ['D(cells[2]) = D(cells[0]) + 2 × D(cells[1]) − 3', 3, 'sum', (d) => d[2] === d[0] + 2 * d[1] - 3],
    ['∀i∈[0,|cells|-1): D(cells[i]) < D(cells[i+1])', 3, 'pair', rises],
    ['D(cells[0]) < D(cells[1]) < D(cells[2])', 3, 'pair', rises],
    ['not exists a, b in cells: a != b and D(a) = D(b)', 4, 'different', (d) => unique(d).length === 4],
    ['forall c in cells: prime(D(c))', 2, 'allowed', (d) => d.every((x) => [2, 3, 5, 7].includes(x))],
    ['{5} ⊆ faceDigits(cells)', 5, 'count', (d) => d.includes(5)],
    ['∃i∈[0,8): D(cells[i])=8 ∧ D(cells[i+1])=9', 9, 'table', (d) => d.join('').includes('89')],
    ['|{D(c) : c in cells}| = 3', 9, 'automaton', (d) => unique(d).length === 3],
    ['|{c in cells: odd(D(c))}| = 2', 4, 'table', (d) => d.filter((x) => x % 2).length === 2],
    ['sum_D(first(cells, D(cells[0]))) > 20', 9, 'automaton', (d) => total(d.slice(0, d[0])) > 20],
    ['D(cells[D(cells[0]) - 1]) > 4', 5, 'table', (d) => d[d[0] - 1] > 4],
    ['D(cells[sum_D(cells) mod 7]) < 5', 7, 'test', (d) => d[total(d) % 7] < 5],
    ['max_D(cells) - min_D(cells) <= 4', 6, 'automaton', (d) => Math.max(...d) - Math.min(...d) <= 4],
    [
      'a / 3 + 0.1 + 0.2 = b + 0.3 where a = D(cells[0]), b = D(cells[1])',
      2,
      'pair',
      (d) => d[0] === 3 * d[1],
    ],
    ['10^20 + D(cells[0]) > 10^20 + 4', 1, 'allowed', (d) => d[0] > 4],
    [
      '(D(cells[0]) - 9) mod 4 = ⌊-D(cells[1]) / 2⌋ + 5',
      2,
      'pair',
      (d) => (d[0] + 3) % 4 === 5 - Math.ceil(d[1] / 2),
    ],
    ['D(cells[0]) / D(cells[1]) in ℤ', 2, 'pair', (d) => d[0] % d[1] === 0],
    ['high(D(cells[0])) → odd(D(cells[1])) → false', 2, 'pair', (d) => d[0] < 6 || d[1] % 2 === 0],
    [
      'let f = λx: digit: 2^x; (if f(D(cells[0])) > 9 then 1 else 2) = 1 iff true # four up',
      1,
      'allowed',
      (d) => d[0] > 3,
    ],
    [
      '⟨D(c) : c in cells, D(c) > 7⟩ = ⟨9 : i in [1, 1]⟩',
      3,
      'table',
      (d) => d.filter((x) => x > 7).join() === '9',
    ],
    ['D(boardCell(0, D(cells[0]) mod 2 + 1)) > 3', 3, 'table', (d) => d[(d[0] % 2) + 1] > 3],
    [
      '(sum i in [0, 9): D(cells[i]) * 10^i) mod 9973 < 5000',
      9,
      'test',
      (d) => Number(d.toReversed().join('')) % 9973 < 5000,
    ],
  ])('%s', (maths, length, type, truth) => {
    const rule = ruleOf(maths, length);
    expect(mistakeIn(rule, BOARD)).toBeUndefined();
    expect(unique(formula.constraints(rule, BOARD).map((each) => each.type))).toEqual([type]);
    expect(unique(compare(rule, BOARD, seededRandom(1), 80, truth))).toHaveLength(2);
  });
});

it.each([
  'exists i, j in [0, 9): D(cells[i]) = 1 and D(cells[j]) = 9 and sum_D(betweenPositions(cells, i, j)) < 15',
  '(count i, j in [0, 9): i < j and D(cells[i]) > D(cells[j])) < 17',
])('compiles %s on a row, where digits cannot repeat', (maths) => {
  const [rule, board, random] = [ruleOf(maths, 9), sudokuBoard(), seededRandom(1)];
  const constraints = formula.constraints(rule, board);
  const rows = range(100).map(() => random.shuffled(board.digits));
  expect(constraints.map(({ type }) => type)).toEqual(['automaton']);
  expect(rows.map((row) => passes(constraints, row.map(bit)))).toEqual(
    rows.map((row) => formula.holds(rule, row, board)),
  );
});

/** Any formula on four cells, which need not have a value. */
function randomFormula(random) {
  const maker = (leaves, ways) => (depth, names) =>
    random.pick(depth > 0 && random.below(6) ? ways : leaves)(depth - 1, names);
  const sign = (signs) => random.pick(signs.split(' '));
  const over = (head, body) => (d, names) =>
    `(${head} c${d} in ${cells(d, names)}: ${body(d, [...names, `c${d}`])})`;
  const cell = maker(
    [() => `cells[${random.below(4)}]`, (_, names) => random.pick([...names, ...names, 'cells[3]'])],
    [
      (d, n) => `cells[${number(d, n)} mod 5]`,
      (d, n) => `(if ${truth(d, n)} then ${cell(d, n)} else ${cell(d, n)})`,
      (_, n) => cell(0, n),
      (_, n) => cell(0, n),
    ],
  );
  const cells = maker(
    [() => 'cells'],
    [
      (d, n) => `{x${d} in cells: ${truth(d, [...n, `x${d}`])}}`,
      (d, n) => `first(cells, D(${cell(d, n)}))`,
      (d, n) => `{${cell(d, n)}, ${cell(d, n)}}`,
    ],
  );
  const numbers = maker(
    [() => `[1, ${random.below(5)}]`, () => 'faceDigits(cells)'],
    [
      (d, n) => `{${number(d, [...n, `y${d}`])} : y${d} in ${cells(d, n)}}`,
      (d, n) => `(${numbers(d, n)} ${sign('union intersect')} ${numbers(d, n)})`,
    ],
  );
  const number = maker(
    [() => `${random.below(6)}`, (_, n) => `D(${cell(0, n)})`, (_, n) => `D(${cell(1, n)})`],
    [
      (d, n) => `(${number(d, n)} ${sign('+ - * / mod')} ${number(d, n)})`,
      (d, n) => `(${number(d, n)} ${sign('+ - *')} ${number(d, n)})`,
      (d, n) => `(${number(d, n)} ^ (D(${cell(0, n)}) - 2))`,
      (d, n) => random.pick([`|${number(d, n)}|`, `⌊${number(d, n)} / 2⌋`]),
      (d, n) => random.pick([`|${numbers(d, n)}|`, `minimumValue(${numbers(d, n)})`]),
      (d, n) => `(if ${truth(d, n)} then ${number(d, n)} else ${number(d, n)})`,
      (d, n) => over(sign('sum product'), number)(d, n),
      (d, n) => over('count', truth)(d, n),
    ],
  );
  const compared = (d, n) =>
    `${number(Math.max(d, 0), n)} ${sign('= != < <= > >=')} ${number(Math.max(d, 0), n)}`;
  const truth = maker(
    [compared],
    [
      compared,
      compared,
      (d, n) => `(${truth(d, n)} ${sign('and or implies iff')} ${truth(d, n)})`,
      (d, n) => `(not ${truth(d, n)})`,
      (d, n) => `${number(d, n)} ${sign('in notin')} ${numbers(d, n)}`,
      (d, n) => `${numbers(d, n)} ${sign('= subset')} ${numbers(d, n)}`,
      (d, n) => over(sign('forall exists'), truth)(d, n),
    ],
  );
  return truth(3, []);
}

it('compiles random formulas to just what they evaluate to', () => {
  const verdicts = range(SEEDS).flatMap((seed) => {
    const random = seededRandom(seed);
    const board = {
      ...sudokuBoard(4),
      houses: [],
      digits: [
        [1, 2, 3, 4],
        [0, 1, 2, 3, 4],
        [1, 2, 3, 5, 12, 16],
      ][seed % 3],
    };
    const rule = ruleOf(randomFormula(random));
    return mistakeIn(rule, board) ? [] : [unique(compare(rule, board, random, 30))];
  });
  expect(verdicts.length).toBeGreaterThan(SEEDS * 0.7);
  expect(verdicts.filter(({ length }) => length === 2).length).toBeGreaterThan(SEEDS * 0.3);
});

it('gives any damaged formula a meaning, or a mistake with a place in it', () => {
  const pieces =
    '( ) [ ] { } | , : ; . " \\ ∀ λ Σ _{ ⟨ ⟩ ^ 9 let where if in ℤ D C cells sum constructor 𝔄 \ud800'.split(
      ' ',
    );
  for (const seed of range(SEEDS * 5)) {
    const random = seededRandom(seed);
    const words = randomFormula(random).split(/\b/);
    for (const _ of range(1 + random.below(2)))
      words.splice(
        random.below(words.length),
        random.below(3),
        ...(random.below(2) ? [random.pick(pieces)] : []),
      );
    const rule = ruleOf(words.join(''));
    const board = { ...sudokuBoard(4), houses: [] };
    const mistake = mistakeIn(rule, board);
    if (!mistake) compare(rule, board, random, 2);
    else {
      expect(mistake.at, rule.maths).toBeLessThanOrEqual(rule.maths.length);
      expect(mistake.message, rule.maths).not.toMatch(/undefined|NaN|strength/);
    }
  }
});

it.each([
  ['D(cells[0]) = ', 'At its end: a value is missing.'],
  ['(D(cells[0]) = 1', 'At its end: “)” is missing.'],
  ['forall c in cells D(c) > 1', 'At character 19 (“D(c) > 1”): “:” should come before “D”.'],
  ['D(cells[0]) == 1', 'At character 14 (“= 1”): a value should come before “=”.'],
  ['D(cells[0]) % 2 = 1', 'At character 13 (“% 2 = 1”): “%” is no sign of the language. Try “mod”.'],
  ['even(D(cells[0]))', 'Try “not odd(x)”.'],
  ['D(r2c3) = 1', 'Try “boardCell(1, 2)”.'],
  ['true or |cels| = 1', 'At character 10 (“cels| = 1”): “cels” is not a name known here.'],
  ['d(cells[0]) = 1', 'Try “D”.'],
  ['cells[0] = 1', 'this compares a cell with a number. The digit in a cell c is D(c).'],
  ['D(cells[4]) = 1', 'At character 3 (“cells[4]) = 1”): this asks for place 4 in a list of 4.'],
  ['sum c in cells: D(c)', 'this needs something true or false, and has a number.'],
  ['1 / 0 = 1', 'divides by 0'],
  ['1 = sum_D(3)', 'At character 5 (“sum_D(3)”): this needs a set or list'],
  ['odd(1, 2)', 'this takes 1 in its brackets, and has 2.'],
  ['9^9^9 > 1', 'may pass 10^300'],
  ['D(cells[0])^(D(cells[1])^D(cells[2])) > 1', 'may pass 10^300'],
  ['exists i in [0, 10^12]: i = 5', '3,000,000 steps'],
  ['forall a in C: |[0, 10^6]| > 0', '3,000,000 steps'],
  ['let f = λg: number: g(g); f(f)', '400 deep'],
  [`${'('.repeat(50)}true${')'.repeat(50)}`, 'more than 40 deep'],
  [`${'1 + '.repeat(1000)}1 = 5`, 'the limit is 4000'],
])('says what is wrong with %s', (maths, cause) => expect(faultOf(maths)).toContain(cause));

it.each([
  'cells[0] in H',
  'shaded(cells[0])',
  '|routeAnswer("a")| > 1',
  '∃s: set<cell>: |s| = 3',
  '∃k∈ℤ: k = 1',
])('does not read %s', (maths) => expect(mistakeIn(ruleOf(maths), BOARD)).toMatchObject({ unread: true }));

it('takes values of every type, and names one that does not fit', () => {
  const inputs = [
    {
      name: 'r',
      type: 'record{at:cell,by:optional<number>,way:enum{up,"far-down"}}',
      value: '{"at":"r2c1","way":"up"}',
    },
    { name: 'groups', type: 'list<set<digit>>', value: '[[1,1,2],[3]]' },
  ];
  const maths = 'row(r.at) = 1 and not present(r.by) and r.way = "up" and |groups[0]| = 2';
  expect(formula.holds(ruleOf(maths, 1, inputs), [], BOARD)).toBe(true);
  expect(faultOf('true', [{ name: 'n', type: 'digit', value: '1.5' }])).toBe(
    '“n” is 1.5, and should be a whole number.',
  );
  expect(faultOf('true', [{ name: 'n', type: 'number' }])).toBe('“n” is missing, and should be a number.');
});

it('has a library that keeps the language', () => {
  for (const { binders, maths } of DEFINED.values())
    checkNames(
      parse(maths),
      binders.map(({ name }) => name),
    );
  const facts = `knight(cells[0], boardCell(1, 2)) and king(cells[0], boardCell(1, 1)) and not king(cells[0], cells[2])
    and |standardHouses()| = 27 and |boardDiagonals()| = 34 and |magicLines(cells)| = 8 and |diagonal("anti")| = 9
    and boxHouse(1, 1) in Regions and partition(Regions, C) and turn(cells[0]) = boardCell(8, 8) and connected(window2(0, 0))
    and next(cells, 8, 0, true) and not next(cells, 8, 9, false) and window(cells, 2, 8, true)[1] = cells[0]
    and classEntropy(7) = 2 and digitClass("mod3", 7) = 1 and composite(9) and countRun(cells) = 45
    and |betweenPositions(cells, 5, 1)| = 3 and firstOccurrence(cells, 3, 2) and (∀d: digit: multiplicity(𝔄, d) = 1)`;
  for (const fact of facts.split(/\s+and /))
    expect(
      formula.holds(
        ruleOf(fact, 9),
        range(81).map((i) => (i % 9) + 1),
        BOARD,
      ),
      fact,
    ).toBe(true);
});

describe('a formula that takes long to work out', () => {
  it('pauses on the way, and one caller takes over where another was cancelled', () => {
    const own = ruleOf('(product c in cells: D(c) + 1) mod 97 = 3', 6);
    const cancelled = LANGUAGE.constraints(own, BOARD);
    expect(range(3).map(() => cancelled.next().done)).toEqual([false, false, false]);
    const constraints = formula.constraints(own, BOARD);
    expect(constraints.map(({ type }) => type)).toEqual(['automaton']);
    expect(cancelled.next()).toEqual({ done: true, value: constraints });
  });
});
