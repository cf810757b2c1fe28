import { describe, expect, test } from 'vitest';
import { printed } from '../../src/draft/draft';
import { ownRulesOf } from '../../src/draft/own-rules';
import { motionsOf } from '../../src/draft/symmetry';
import { readPuzzle } from '../../src/formats/read';
import { writePuzzle } from '../../src/formats/write';
import { cellsKey } from '../../src/grid/board';
import { CLUE_KINDS } from '../../src/kinds/registry';
import { cagesOf } from '../../src/puzzle/cages';
import { cellsOfClue } from '../../src/puzzle/clues';
import { at, cells } from '../../src/testing/shorthand';
import { setter } from '../testing/setter';
import { unknownRules } from './analysis/wording';
import { blankPuzzle } from './edits/grid';
import { extrasOf, historyOf, startHistory } from './edits/history';
import { addRule, removeRule, rewriteRule } from './edits/own-rules';

const draftOf = (hands) => hands.state().draft;
const drawn = (hands) => draftOf(hands).drawings;

describe('what is only drawn', () => {
  test('a text is typed, restyled, moved and emptied', () => {
    const hands = setter().use('text').trace([-0.4, 2.6]).fill('<b>').type('3').press('Large');
    expect(drawn(hands)).toMatchObject([
      { text: '<b>', at: { x: -0.5, y: 2.5 }, size: 0.75, colour: '#d92b2b' },
    ]);
    expect(drawn(hands.trace([-0.5, 2.5], [0.5, 2.5]))).toMatchObject([{ at: { x: 0.5, y: 2.5 } }]);
    expect(drawn(hands.fill(''))).toBeUndefined();
  });

  test('a shape goes on a cell, an edge or a corner, and a new colour is for the next one', () => {
    const hands = setter().use('shape').trace([0.6, 0.4]).trace([2.05, 0.5]).type('7').trace([3.1, 2.9]);
    expect(drawn(hands).map(({ at: { x, y }, fill }) => [x, y, fill])).toEqual([
      [0.5, 0.5, '#9a9a9a'],
      [2, 0.5, '#9a9a9a'],
      [3, 3, '#b0d5fb'],
    ]);
    expect(drawn(hands.trace([2, 0.5]).erase())).toHaveLength(2);
  });

  test('a long shape keeps its length when it is restyled', () => {
    const hands = setter().use('shape').trace([0.5, 0.5], [0.5, 2.5]).trace([0.5, 2.4]).press('Frame');
    expect(drawn(hands)).toMatchObject([
      { at: { x: 0.5, y: 1.5 }, width: 2.55, angle: 90, outline: '#000000' },
    ]);
  });

  test('a line runs through cells, along edges, or between any points', () => {
    const hands = setter().use('line').trace([0.5, 0.5], [1.5, 1.5]).trace([3, 3], [4, 3]);
    hands.trace([5, 0.5]).trace([8.5, 2]).trace([9.5, 9.5]).trace([9.5, 9.5]);
    expect(drawn(hands).map(({ points }) => points.map(({ x, y }) => `${x},${y}`).join(' '))).toEqual([
      '0.5,0.5 1.5,1.5',
      '3,3 4,3',
      '5,0.5 8.5,2 9.5,9.5',
    ]);
    expect(drawn(hands.trace([1, 1]).press('Arrow'))[0].head).toBeGreaterThan(0);
  });

  test('a drawn cage is no rule, and a cell has one colour', () => {
    const hands = setter().use('cage').trace([0.5, 0.5], [1.5, 0.5]).fill('99').use('colour');
    hands.select('r1c1 r1c2').type('3').select('r1c2').type('7');
    expect(hands.rules()).toEqual([]);
    expect(drawn(hands).map((glyph) => [glyph.type, glyph.cells])).toEqual([
      ['cage', [0, 1]],
      ['shade', [0]],
      ['shade', [1]],
    ]);
    expect(drawn(hands.type('7'))).toHaveLength(2);
  });

  test('a line that is a rule keeps its colour as it grows', () => {
    const hands = setter().set('renban').drag('r1c1 r1c2').press('Blue').drag('r1c2 r1c3');
    expect(draftOf(hands).colours).toEqual([{ clue: hands.rules()[0], colour: '#b0d5fb' }]);
    expect(draftOf(hands.erase()).colours).toBeUndefined();
  });
});

test('fog has lights and triggers, which are stored with the draft', () => {
  const hands = setter().use('fog').drag('r1c1 r1c2').press('New trigger').tap('r1c1').drag('r9c8 r9c9');
  const draft = draftOf(hands.press('New trigger').tap('r5c5'));
  // The second trigger clears nothing yet.
  expect(printed(draft).fog).toEqual({ lit: [0, 1], triggers: [{ cells: [0], clears: [79, 80] }] });
  expect(historyOf({ puzzle: blankPuzzle(), ...extrasOf(startHistory(draft)) }).draft).toEqual(draft);
  expect(printed(draftOf(hands.press('Remove fog'))).fog).toBeUndefined();
});

test('an answer is typed cell after cell, past the givens', () => {
  const hands = setter().select('r1c2').type('9').use('answer').select('r1c1').type('123');
  expect(draftOf(hands).ownAnswer.slice(0, 5)).toEqual([1, 0, 2, 3, 0]);
  expect(draftOf(hands).givens.filter(Boolean)).toEqual([9]);
});

describe('under a symmetry', () => {
  const symmetric = (symmetry = 'half-turn') => setter({ ...blankPuzzle(), symmetry });
  const STROKES = {
    path: ['r2c2 r2c3 r3c4 r4c4'],
    cells: ['r2c2 r2c3', 'r4c3 r4c4'],
    marks: ['r2c2 r2c3'],
    edge: ['r2c2 r2c3'],
    corner: ['r2c2 r3c3'],
    outside: ['r1c3'],
  };

  test.each(CLUE_KINDS.filter(({ form }) => form.gesture !== 'toggle'))(
    '$name is set and removed with its copies',
    ({ kind, form }) => {
      const hands = STROKES[form.gesture].reduce(
        (own, names) => own.drag(names),
        symmetric('quarter-turn').set(kind),
      );
      const draft = draftOf(form.typing ? hands.type('2') : hands);
      const all = draft.rules.map((rule) => cellsOfClue(draft.board, rule));
      expect(all).toHaveLength(form.gesture === 'marks' ? 1 : 4);
      expect(all.map((own) => cellsKey(own.map(motionsOf(draft)[0]))).sort()).toEqual(
        all.map(cellsKey).sort(),
      );
      expect(readPuzzle(writePuzzle(printed(draft), 'share')).puzzle.rules).toEqual(draft.rules);
      if (form.gesture === 'marks') hands.select('r2c2 r2c3');
      expect(hands.erase().rules()).toEqual([]);
    },
  );

  test('a copy waits for a number of its own, and a line that is its own copy gets no other', () => {
    const hands = symmetric().set('sandwich').trace([2.5, -0.5]).type('12');
    expect(hands.rules().map(({ value, label }) => value ?? label)).toEqual([12, '?']);
    expect(
      hands
        .trace([6.5, 9.5])
        .type('7')
        .rules()
        .map(({ value }) => value),
    ).toEqual([12, 7]);
    expect(symmetric().set('thermometer').drag('r5c4 r5c5 r5c6').rules()).toHaveLength(1);
  });

  test('hidden cages are copied, where there is room', () => {
    const hands = symmetric().use('shapes').select('r2c3').type('17').select('r8c7').type('21');
    expect(cagesOf(draftOf(hands)).map(({ clue, sum }) => [clue, sum])).toEqual([
      [at('r2c3'), 17],
      [at('r8c7'), 21],
    ]);
    expect(hands.select('r1c1').type('9').state().notice).toMatch(/r9c9, with no room/);
    expect(hands.select('r2c3').erase().rules()).toEqual([]);
    expect(cagesOf(draftOf(hands.use('pigeon').select('r3c3').enter()))).toHaveLength(2);
  });
});

test('a place in the margin takes each of its diagonals in turn', () => {
  const hands = setter().set('little-killer').trace([2.7, -0.5]).type('9').trace([2.7, -0.5]).type('5');
  expect(hands.rules().map((rule) => [rule.cells.slice(0, 2), rule.value])).toEqual([
    [cells('r1c4 r2c5'), 9],
    [cells('r1c2 r2c1'), 5],
  ]);
});

describe('a rule of one’s own', () => {
  const write = (draft, fields) =>
    rewriteRule(draft, 0, { name: 'Five', words: '', maths: '', asLine: false, ...fields });
  const blank = addRule(blankPuzzle());

  test('is nothing until it is written, and in words alone is never passed over', () => {
    expect(printed(blank)).toEqual(printed(blankPuzzle()));
    const { draft } = write(blank, { words: 'Have fun!' });
    expect(printed(draft)).toMatchObject({ prose: 'Five: Have fun!', unread: ['Five'] });
    expect(unknownRules(draft)[0]).toBe('“Five” is only in words.');
  });

  test('for the whole grid is in force while its formula works, and in words while it does not', () => {
    const { draft } = write(blank, { maths: 'forall c in C: D(c) > 0' });
    expect([draft.rules.length, printed(draft).unread]).toEqual([1, undefined]);
    const slip = write(draft, { maths: 'forall c in C: D(c) >' });
    expect(slip.fault).toMatch(/^At its end/);
    expect([slip.draft.rules, printed(slip.draft).unread]).toEqual([[], ['Five']]);
  });

  test('sets no clue once an undo has taken it away', () => {
    const hands = setter().set('formula').act({ draft: blank, own: 0 }).travel('undo');
    expect(hands.drag('r1c1 r1c2').type('5').rules()).toEqual([]);
  });

  test('keeps its clues through every rewriting, and takes them with it', () => {
    const hands = setter(write(blank, { maths: 'sum_D(cells) = n' }).draft)
      .set('formula')
      .act({ own: 0 });
    const draft = draftOf(hands.drag('r1c1 r1c2').type('12'));
    for (const maths of ['', 'sum_D(cel', 'true'])
      expect(write(draft, { maths })).toEqual({ draft, fault: expect.any(String) });
    const after = write(draft, { name: 'Product', maths: 'product_D(cells) = n' }).draft;
    expect(after.rules).toMatchObject([{ name: 'Product', cells: [0, 1], inputs: [{}, { value: '12' }] }]);
    expect(ownRulesOf({ ...after, ownRules: undefined })).toEqual(after.ownRules);
    expect(removeRule(after, 0).rules).toEqual([]);
  });
});
