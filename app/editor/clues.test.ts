import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { whyUnplayable } from '../../src/draft/draft';
import { CLUE_KINDS, kindOf } from '../../src/kinds/registry';
import { cellsOfClue } from '../../src/puzzle/clues';
import { at, cells } from '../../src/testing/shorthand';
import { setter } from '../testing/setter';
import { toggling } from './tools/clue-gestures';

const onBoard = CLUE_KINDS.filter(({ form }) => form.gesture !== 'toggle');

/** Strokes that make one rule by each gesture. The number is whichever of a few the kind takes. */
const STROKES = {
  path: ['r2c2 r2c3 r3c4 r4c4'],
  cells: ['r2c2 r2c3', 'r5c5 r5c6'],
  marks: ['r2c2 r2c3'],
  edge: ['r2c2 r2c3'],
  corner: ['r2c2 r3c3'],
  outside: ['r1c3'],
};

describe.each(onBoard)('$name', ({ kind, form }) => {
  const strokes = STROKES[form.gesture];
  const finish = (hands) => (form.typing ? hands.type('2') : hands);
  const dragged = () => finish(strokes.reduce((hands, names) => hands.drag(names), setter().set(kind)));

  test('is set alike by drags, taps and keys', () => {
    const rules = dragged().rules();
    expect(rules).toMatchObject([{ kind }]);
    expect(form.typing?.of(rules[0]) ?? '2').toBe('2');
    const names = form.gesture === 'corner' ? ['r2c2'] : strokes.join(' ').split(' ');
    expect(finish(setter().set(kind).tap(names.join(' '))).rules()).toEqual(rules);
    expect(
      finish(names.reduce((hands, name) => hands.select(name).enter(), setter().set(kind))).rules(),
    ).toEqual(rules);
  });

  test('is found again, retyped and removed', () => {
    const hands = dragged().use('given').select('r9c9').set(kind);
    const [rule] = hands.rules();
    const own = cellsOfClue(hands.state().draft.board, rule);
    hands.act({ selection: form.gesture === 'marks' ? own : own.slice(0, 1) });
    if (form.typing)
      expect(
        hands
          .type('3')
          .rules()
          .map((each) => form.typing.of(each)),
      ).toEqual(['3']);
    expect(hands.erase().rules()).toEqual([]);
  });
});

test.each(CLUE_KINDS.filter(({ form }) => form.gesture === 'toggle'))(
  '$name is turned on and off',
  ({ kind }) => {
    const hands = setter();
    const toggle = () => hands.act(toggling({ ...hands.state(), kind })).rules();
    expect(toggle()).toMatchObject([{ kind }]);
    expect(toggle()).toEqual([]);
  },
);

const linesOf = (hands) => hands.rules().map((rule) => cellsOfClue(hands.state().draft.board, rule));

describe('a line', () => {
  test('grows and shrinks from its tip, and a stroke from its bulb is a branch', () => {
    const hands = setter().set('thermometer').drag('r1c1 r1c2 r1c3').drag('r1c3 r1c4 r2c4 r1c4');
    expect(linesOf(hands)).toEqual([cells('r1c1 r1c2 r1c3 r1c4')]);
    expect(linesOf(hands.drag('r1c4 r1c3 r1c2').drag('r1c1 r2c1'))).toEqual([
      cells('r1c1 r1c2'),
      cells('r1c1 r2c1'),
    ]);
    expect(linesOf(hands.drag('r2c1 r1c1'))).toEqual([cells('r1c1 r1c2')]);
  });

  test('that has no direction grows from either end, and keeps its number', () => {
    const hands = setter().set('whispers').drag('r2c2 r2c3').type('4').drag('r2c2 r2c1');
    expect(hands.rules()).toEqual([{ kind: 'whispers', cells: cells('r2c1 r2c2 r2c3'), value: 4 }]);
  });

  test.each(['thermometer', 'arrow', 'renban', 'between'])('starts at the end of another %s', (kind) => {
    const first = () => setter().set(kind).drag('r1c1 r1c2 r1c3');
    const both = [cells('r1c1 r1c2 r1c3'), cells('r1c3 r2c3 r3c3 r4c3')];
    expect(linesOf(first().press('Done').drag('r1c3 r2c3 r3c3').drag('r3c3 r4c3'))).toEqual(both);
    expect(linesOf(first().select('r9c9').press('New line').tap('r1c3 r2c3 r3c3 r4c3'))).toEqual(both);
    expect(linesOf(first().press('Done').press('New line').drag('r1c3 r2c3'))).toHaveLength(1);
  });

  test('that shares its end with another is the one that shrinks when it is gone back along', () => {
    const hands = setter().set('renban').drag('r1c1 r1c2 r1c3').press('Done').drag('r1c3 r2c3');
    expect(linesOf(hands.drag('r1c3 r1c2'))).toEqual([cells('r1c1 r1c2'), cells('r1c3 r2c3')]);
  });

  test('ends when its last cell is tapped again', () => {
    expect(linesOf(setter().set('renban').tap('r1c1 r1c2 r1c2 r2c2 r2c3'))).toEqual([
      cells('r1c1 r1c2'),
      cells('r2c2 r2c3'),
    ]);
  });
});

describe('an edge', () => {
  test('is chosen by a tap near it, and holds one mark', () => {
    const hands = setter()
      .set('difference')
      .stroke([at('r2c2')], { x: 0.1, y: -0.4 });
    expect(hands.rules()).toEqual([{ kind: 'difference', cells: cells('r1c2 r2c2'), value: 1 }]);
    expect(hands.set('ratio').drag('r1c2 r2c2').rules()).toEqual([
      { kind: 'ratio', cells: cells('r1c2 r2c2'), value: 2 },
    ]);
    expect(hands.drag('r2c2 r1c2').rules()).toEqual([]);
  });

  test('takes a sign that starts from the greater cell, by any gesture', () => {
    const signs = () => setter().set('greater-than');
    const sign = [{ kind: 'greater-than', cells: cells('r1c2 r2c2') }];
    expect(signs().drag('r2c2 r1c2').rules()).toEqual(sign);
    expect(signs().tap('r2c2 r1c2').rules()).toEqual(sign);
    expect(
      signs()
        .stroke([at('r2c2')], { x: 0, y: -0.4 })
        .rules(),
    ).toEqual(sign);
    expect(signs().drag('r1c2 r2c2').drag('r2c2 r1c2').rules()).toEqual(sign);
    expect(signs().drag('r2c2 r1c2').drag('r2c2 r1c2').rules()).toEqual([]);
  });

  test('takes a number whose first digit alone would be refused', () => {
    expect(setter().set('xv').drag('r1c1 r1c2').type('15').rules()).toMatchObject([{ value: 15 }]);
  });

  test('is exempt from a negative rule for as long as it has a dot', () => {
    const kind = CLUE_KINDS.find(({ name }) => name === 'Non-consecutive rule').kind;
    const hands = setter().set('difference').drag('r1c1 r1c2');
    hands.act(toggling({ ...hands.state(), kind })).drag('r2c1 r2c2');
    expect(hands.rules()[1].except).toEqual([cells('r1c1 r1c2'), cells('r2c1 r2c2')]);
    expect(hands.press('Remove all').rules()).toMatchObject([{ except: [] }]);
  });
});

test('a clue outside the grid takes each direction in turn, and waits for its number', () => {
  const hands = setter().set('sandwich').stroke([0], { x: -0.3, y: 0 });
  expect(hands.rules()).toEqual([]);
  hands.type('0').tap('r1c1').type('35').tap('r1c9').drag('r1c9 r1c8').type('12');
  expect(hands.rules().map((rule) => [rule.cells.slice(0, 2), rule.value])).toEqual([
    [cells('r1c1 r1c2'), 0],
    [cells('r1c1 r2c1'), 35],
    [cells('r1c9 r1c8'), 12],
  ]);
});

test('two areas stay apart, and an old one can be changed', () => {
  const hands = setter().set('extra-region').drag('r1c1 r1c2').press('Done').drag('r3c1 r3c2').press('Done');
  expect(linesOf(hands.tap('r1c1 r1c3 r1c1'))).toEqual([cells('r1c2 r1c3'), cells('r3c1 r3c2')]);
});

test.each([
  ['r1c1 r1c2', 'r4c4 r5c4'],
  ['r1c1 r1c2 r2c1', 'r4c4 r4c5 r5c5'],
])('a clone of %s cannot be %s', (first, second) => {
  const hands = setter().set('clone').drag(first).drag(second);
  expect([hands.rules(), hands.state().notice]).toEqual([[], expect.stringContaining('same shape')]);
  expect(setter().set('equal-sums').drag(first).drag(second).rules()).toHaveLength(1);
});

test('no gesture leaves a malformed rule, or one that lacks its number', () => {
  const gesture = fc.record({
    kind: fc.constantFrom(...onBoard.map((each) => each.kind)),
    strokes: fc.array(fc.array(fc.nat(20), { minLength: 1, maxLength: 4 }), { maxLength: 4 }),
    typed: fc.stringMatching(/^\d{0,3}$/),
    last: fc.constantFrom('enter', 'erase', 'steps'),
  });
  fc.assert(
    fc.property(fc.array(gesture, { maxLength: 8 }), (gestures) => {
      const hands = setter();
      for (const { kind, strokes, typed, last } of gestures) {
        hands.set(kind);
        for (const stroke of strokes) hands.stroke(stroke);
        hands.type(typed)[last]();
      }
      expect(whyUnplayable(hands.state().draft)).toBeUndefined();
      for (const rule of hands.rules()) expect(kindOf(rule).form.typing?.of(rule)).not.toBe('');
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('Done says why the chosen cells make no rule, and keeps them', () => {
  const hands = setter().set('clone').drag('r1c1 r1c2').drag('r5c5 r6c5').press('Done');
  expect(hands.state().notice).toMatch(/^Not done yet.*same shape/);
  expect(hands.tap('r6c5 r5c6').press('Done').rules()).toMatchObject([{ kind: 'clone' }]);
  expect(hands.state().chosen).toEqual([]);
  const unnumbered = setter().set('allowed-digits').drag('r1c1 r1c2').press('Done');
  expect(unnumbered.state().notice).toBe('Not done yet. Type its digits.');
  expect(unnumbered.press('Remove').state().chosen).toEqual([]);
});
