import { pinsOf, whyUnplayable, type Draft } from '../../src/draft/draft';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellCount, sudokuBoard } from '../../src/grid/board';
import { cagesOf } from '../../src/puzzle/cages';
import { labelText } from '../../src/kinds/cages/loop-labels';
import type { Rule } from '../../src/puzzle/puzzle';
import { anyPuzzle } from '../../src/testing/any-puzzle';
import { joinLoops } from './edits/cages';
import { blankPuzzle } from './edits/grid';
import { cells } from '../../src/testing/shorthand';
import { setter } from '../testing/setter';
import { TOOL_NAMES } from './tools';
import { wantsPlaces } from './tools/loop';

const clue = (names: string) => ({ clue: cells(names)[0], known: cells(names) });
const SQUARE = 'r1c1 r1c2 r2c1 r2c2';
const BAR = 'r5c1 r5c2 r5c3 r5c4';
const withPigeon = () => setter().use('pigeon').drag(SQUARE);

describe('givens', () => {
  test('a digit is given, replaced, and taken back by typing it again', () => {
    const hands = setter().tap('r1c2');
    expect(hands.type('5').state().draft.givens[1]).toBe(5);
    expect(hands.type('6').state().draft.givens[1]).toBe(6);
    expect(hands.type('6').state().draft.givens[1]).toBe(0);
  });

  test('a digit that the board lacks is ignored', () => {
    const small = blankPuzzle(4);
    expect(setter(small).tap('r1c1').type('5').steps()).toBe(0);
  });
});

describe('pigeon cages', () => {
  const rules = [{ kind: 'pigeon', cages: [clue('r1c1 r1c2 r1c3 r2c2')], free: [] }];

  test('a drag that doubles back, four taps and Enter draw the same cage', () => {
    expect(setter().use('pigeon').drag('r1c3 r1c2 r2c2 r1c2 r1c1').rules()).toEqual(rules);
    expect(setter().use('pigeon').tap('r9c9 r2c2 r1c2 r1c1 r1c3').rules()).toEqual(rules);
    expect(setter().use('pigeon').select('r2c2 r1c2 r1c1 r1c3').enter().rules()).toEqual(rules);
  });

  test.each([
    ['r2c2 r2c3 r2c4 r2c5', 'That would overlap cage A.'],
    [`${BAR} r5c5`, 'A pigeon cage has four cells, not 5.'],
    ['r5c1 r5c2 r6c3 r6c4', 'A cage’s cells must be joined edge to edge.'],
  ])('a drag over %s is refused', (names, notice) => {
    const hands = withPigeon().drag(names);
    expect([hands.steps(), hands.state().notice]).toEqual([1, notice]);
  });

  test('cells may be tapped in reading order, though some do not touch until the last', () => {
    const names = 'r2c3 r2c4 r3c2 r3c3';
    expect(setter().use('pigeon').tap(names).rules()[0]).toMatchObject({ cages: [clue(names)] });
    expect(setter().use('killer').tap(names).type('17').rules()).toEqual([
      { kind: 'killer', cells: cells(names), sum: 17 },
    ]);
  });

  test('taps that make no cage are forgotten', () => {
    expect(setter().use('pigeon').tap('r1c1 r1c3 r3c1 r3c3 r2c2 r1c2 r1c1 r1c3').rules()).toEqual(rules);
  });

  test('a cell left selected by another tool is not part of the cage', () => {
    expect(setter().tap('r2c1').use('pigeon').tap('r2c2 r1c2 r1c1 r1c3').rules()).toEqual(rules);
  });

  test('fewer cells make a hidden cage, and a drawn one can be hidden', () => {
    const hands = withPigeon().press('Hide shape').tap('r5c2 r5c1').press('Add hidden cage');
    expect(hands.rules()).toEqual([{ kind: 'pigeon', cages: [clue('r1c1'), clue('r5c1 r5c2')], free: [] }]);
  });

  test('the declaration goes with its last cage', () => {
    const hands = withPigeon().drag(BAR).tap('r1c2').erase();
    expect(hands.rules()).toEqual([{ kind: 'pigeon', cages: [clue(BAR)], free: [] }]);
    expect(hands.tap('r5c4').erase().rules()).toEqual([]);
  });

  test('a new loop is a declaration of its own until the loops are joined', () => {
    const hands = withPigeon().act({ group: 'new' }).drag(BAR).drag('r9c1 r9c2 r9c3 r9c4');
    expect(cagesOf(hands.state().draft).map((cage) => cage.rule)).toEqual([0, 1, 1]);
    expect(cagesOf(joinLoops(hands.state().draft)).map((cage) => cage.rule)).toEqual([0, 0, 0]);
  });
});

describe('labels', () => {
  test.each([
    ['351', '3-51'],
    ['7120', '7-120'],
    ['12215', '12-215'],
    ['20380', '20-380'],
    ['351466', '4-66'],
  ])('typing %s gives %s', (typed, text) => {
    const { draft } = withPigeon().use('label').type(typed).state();
    expect(labelText(cagesOf(draft)[0].label!)).toBe(text);
  });

  test('every selected cage takes the label, and gives it up', () => {
    const hands = withPigeon().drag(BAR).use('label').select('r1c1 r5c2').type('235');
    const labels = () => cagesOf(hands.state().draft).map((cage) => cage.label?.total);
    expect(labels()).toEqual([35, 35]);
    hands.tap('r5c1').erase();
    expect(labels()).toEqual([35, undefined]);
  });
});

describe('killer cages', () => {
  test('taps and a sum make a cage, and a drag out of it adds cells', () => {
    const hands = setter().use('killer').tap('r1c2 r1c1').type('17').drag('r1c2 r1c3').press('Allow repeats');
    expect(hands.rules()).toEqual([{ kind: 'killer', cells: [0, 1, 2], sum: 17, repeats: true }]);
  });

  test('Delete takes back a digit while typing, and otherwise the cage', () => {
    const hands = setter().use('killer').drag('r1c1 r1c2').type('17').erase();
    expect(hands.rules()).toEqual([{ kind: 'killer', cells: [0, 1], sum: 1 }]);
    expect(hands.type('2').tap('r1c1').type('0').rules()).toEqual([{ kind: 'killer', cells: [0, 1] }]);
    expect(hands.erase().rules()).toEqual([]);
  });
});

describe('hidden cages', () => {
  const withShapes = () => setter().use('shapes').tap('r2c2').type('12').tap('r4c4').type('20');

  test('sums go into one declaration, whose size can change', () => {
    const hands = withShapes();
    const cages = [
      { ...clue('r2c2'), sum: 12 },
      { ...clue('r4c4'), sum: 20 },
    ];
    expect(hands.press('Size 3').rules()).toEqual([{ kind: 'shapes', size: 3, cages, free: [] }]);
  });

  test('known cells are shown and hidden again, for the cage whose clue was chosen', () => {
    const { draft } = withShapes().use('known').tap('r2c2 r3c1 r2c3 r2c3').drag('r4c4 r4c5').state();
    expect(cagesOf(draft).map((cage) => cage.known)).toEqual([cells('r2c2 r3c1'), cells('r4c4 r4c5')]);
  });

  test.each([
    ['r2c2 r2c1', 'A cage has no cell before its clue in reading order.'],
    ['r2c2 r2c3 r2c4 r2c5 r2c6', 'Cage A has only 4 cells.'],
    ['r2c2 r3c3 r4c4', 'That would overlap cage B.'],
  ])('known cells %s are refused', (names, notice) => {
    const hands = withShapes().use('known').drag(names);
    expect([hands.steps(), hands.state().notice]).toEqual([2, notice]);
  });

  test('a cell is never both free and known', () => {
    const hands = withShapes().use('free').drag('r2c2 r2c3 r2c4 r2c5').tap('r2c5');
    const free = () => cagesOf(hands.state().draft)[0].free;
    expect(free()).toEqual(cells('r2c3 r2c4'));
    hands.use('known').tap('r2c2 r2c3');
    expect(free()).toEqual(cells('r2c4'));
  });
});

describe('free and known cells', () => {
  const twoSets = () => setter().use('shapes').tap('r2c2').type('12').press('New set').tap('r4c4').type('20');
  const freeOf = (hands: ReturnType<typeof setter>) => cagesOf(hands.state().draft).map((cage) => cage.free);

  test('a free cell binds every set, and any set added later, unless one is chosen', () => {
    const hands = twoSets().use('free').tap('r9c9').press('Set A').tap('r1c1');
    expect(freeOf(hands)).toEqual([[0, 80], [80]]);
    expect(freeOf(hands.use('shapes').press('New set').tap('r6c6').type('15')).at(-1)).toEqual([80]);
  });

  test('Delete takes either back', () => {
    const hands = twoSets().use('free').drag('r9c8 r9c9').tap('r9c7').select('r9c9 r1c1').erase();
    expect(freeOf(hands)).toEqual([
      [78, 79],
      [78, 79],
    ]);
    hands.use('known').tap('r2c2 r2c3 r3c2').erase();
    expect(cagesOf(hands.state().draft)[0].known).toEqual(cells('r2c2 r2c3'));
  });
});

const shapesOf = (hands: ReturnType<typeof setter>) => cagesOf(hands.state().draft).map((cage) => cage.known);

describe('symmetry', () => {
  const symmetric = () => setter().press('Half turn');

  test('a cage is drawn, grown, moved and removed together with its copy', () => {
    const hands = symmetric().use('killer').drag('r1c1 r1c2').type('7').drag('r1c2 r2c2');
    expect(hands.rules()).toEqual([
      { kind: 'killer', cells: cells('r1c1 r1c2 r2c2'), sum: 7 },
      { kind: 'killer', cells: cells('r8c8 r9c8 r9c9') },
    ]);
    expect(shapesOf(hands.use('move').drag('r1c1 r2c1'))).toEqual([
      cells('r2c1 r2c2 r3c2'),
      cells('r7c8 r8c8 r8c9'),
    ]);
    expect(hands.erase().rules()).toEqual([]);
  });

  test('a cage that is its own copy is drawn once, and one that overlaps it not at all', () => {
    const hands = setter().press('Falling diagonal').use('pigeon').drag(SQUARE).drag('r5c4 r5c5 r5c6 r5c7');
    expect([shapesOf(hands), hands.state().notice]).toEqual([
      [cells(SQUARE)],
      'That would overlap its own symmetric copy.',
    ]);
  });

  test('a given goes with its partner', () => {
    const hands = symmetric()
      .tap('r1c2')
      .type('1')
      .tap('r9c8')
      .type('2')
      .tap('r5c5')
      .type('3')
      .tap('r1c2')
      .erase();
    expect(hands.state().draft.givens.filter(Boolean)).toEqual([3]);
  });
});

describe('moving a cage', () => {
  const ELL = 'r1c1 r2c1 r3c1 r3c2';
  const holding = () => setter().use('pigeon').drag(ELL).drag(BAR).use('move').tap('r1c1');

  test.each([
    ['1', 'r1c1 r1c2 r1c3 r2c1'],
    ['1111', ELL],
    ['3', 'r1c2 r2c2 r3c1 r3c2'],
    ['665', 'r2c3 r3c3 r4c3 r4c4'],
  ])('keys %s take it to %s', (keys, names) =>
    expect(shapesOf(holding().type(keys))[0]).toEqual(cells(names)),
  );

  test.each([
    ['2', 'Cage A would leave the board.'],
    ['55', 'That would overlap cage B.'],
  ])('keys %s are refused', (keys, notice) => expect(holding().type(keys).state().notice).toBe(notice));

  test('its label and pins go with it', () => {
    const hands = holding()
      .use('label')
      .type('235')
      .use('pin')
      .drag('r1c1 r5c1')
      .use('move')
      .drag('r1c1 r7c8');
    expect(cagesOf(hands.state().draft)[0]).toMatchObject({ clue: 61, label: { total: 35 } });
    expect(hands.state().draft.pins).toEqual([{ cage: 61, next: 36 }]);
  });
});

describe('pins', () => {
  const pinning = () => withPigeon().drag(BAR).drag('r9c1 r9c2 r9c3 r9c4').use('pin');
  const texts = (hands: ReturnType<typeof setter>) => pinsOf(hands.state().draft).map(({ text }) => text);

  test('two taps, a drag or Enter twice pin an arrow, and doing it again takes it out', () => {
    for (const hands of [
      pinning().tap('r2c2 r5c3'),
      pinning().drag('r2c2 r5c3'),
      pinning().select('r2c2').enter().select('r5c3').enter(),
    ]) {
      expect(texts(hands)).toEqual(['A points at B']);
      expect(texts(hands.tap('r1c1 r5c1'))).toEqual([]);
    }
  });

  test('sums are typed cage after cage, and a pin goes with its cage', () => {
    const hands = pinning().tap('r1c1').type('17').tap('r5c1').type('21').tap('r9c1 r5c1');
    expect(texts(hands)).toEqual(['A sums to 17', 'B sums to 21', 'C points at B']);
    expect(texts(hands.use('pigeon').tap('r5c1').erase().drag(BAR))).toEqual(['A sums to 17']);
  });
});

describe('regions', () => {
  test('two drags swap two cells, and the rows and columns stay houses', () => {
    const hands = setter(blankPuzzle(4)).use('regions').stroke([1, 2]);
    expect(whyUnplayable(hands.state().draft)).toBe(
      'Each region needs 4 cells, but region 1 has 5 and region 2 has 3.',
    );
    const { board } = hands.stroke([6, 5]).state().draft;
    expect(board.regions.slice(0, 2)).toEqual([
      [0, 1, 2, 4],
      [3, 5, 6, 7],
    ]);
    expect(board.houses).toEqual([...sudokuBoard(4).houses.slice(0, 8), ...board.regions]);
    expect(hands.press('Back to boxes').state().draft).toEqual(blankPuzzle(4));
  });

  test('a region may have the cells of a row for a while', () => {
    const hands = setter(blankPuzzle(4))
      .use('regions')
      .act({ selection: [2, 3] })
      .type('1');
    hands
      .act({ selection: [4, 5] })
      .type('2')
      .press('Back to boxes');
    expect(hands.state().draft).toEqual(blankPuzzle(4));
  });
});

describe('proposals', () => {
  const rules: Rule[] = [{ kind: 'pigeon', cages: [clue(BAR)], free: [] }];
  const offered = () => setter(blankPuzzle(), [{ cages: [cells(BAR)], closers: [], rules }]).use('loop');

  test('one is taken by a tap, by its number or by Enter', () => {
    for (const hands of [offered().tap('r5c3'), offered().type('1'), offered().select('r5c1').enter()])
      expect(hands.rules()).toEqual(rules);
  });

  test('none is offered for a labelled loop, unless the setter asks', () => {
    const hands = withPigeon().drag(BAR).use('label').select('r1c1 r5c1').type('234').use('loop');
    expect(wantsPlaces(hands.state())).toBe(false);
    expect(wantsPlaces(hands.tap('r9c9').state())).toBe(true);
    expect(wantsPlaces(hands.act({ group: 'new' }).state())).toBe(true);
  });

  test('any other cell asks for one there', () => {
    expect(offered().tap('r1c2').state()).toMatchObject({ through: 1, draft: { rules: [] } });
  });
});

describe('undo', () => {
  test('a typed number or field is one step, and the next is another', () => {
    const hands = setter().use('killer').tap('r1c1').type('12').tap('r5c5').type('13');
    hands.write('title', 'A').write('title', 'Ab').write('setter', 'C');
    expect(hands.steps()).toBe(4);
    expect(hands.travel('undo').travel('undo').travel('undo').rules()).toEqual([
      { kind: 'killer', cells: [0], sum: 12 },
    ]);
  });

  test('a new edit ends what could be redone', () => {
    const hands = setter().tap('r1c1').type('1').travel('undo').type('2').travel('redo');
    expect(hands.state().draft.givens[0]).toBe(2);
  });
});

describe('on any puzzle', () => {
  const gesture = fc.record({
    tool: fc.constantFrom(...TOOL_NAMES),
    over: fc.array(fc.nat(80), { minLength: 1, maxLength: 4 }),
    digit: fc.nat(9),
    last: fc.constantFrom('enter', 'erase', 'steps'),
  });
  const check = (property: (draft: Draft, hands: ReturnType<typeof setter>) => void, tools = gesture) =>
    fc.assert(
      fc.property(anyPuzzle(), fc.array(tools, { maxLength: 12 }), (draft, gestures) => {
        const hands = setter(structuredClone(draft));
        for (const { tool, over, digit, last } of gestures) {
          hands
            .use(tool)
            .stroke(over.map((cell) => cell % cellCount(draft.board)))
            .type(`${digit}`);
          hands[last]();
        }
        property(draft, hands);
      }),
      { seed: 1, numRuns: 150 },
    );

  test('every edit can be undone and redone', () => {
    check((draft, hands) => {
      const edited = hands.state().draft;
      const steps = hands.steps();
      for (let n = 0; n < steps; n++) hands.travel('undo');
      expect(hands.state().draft).toEqual(draft);
      for (let n = 0; n < steps; n++) hands.travel('redo');
      expect(hands.state().draft).toEqual(edited);
    });
  });

  test('editing givens and killer cages leaves the board, details and other declarations whole', () => {
    const rest = (draft: Draft) => ({
      ...draft,
      givens: [],
      rules: draft.rules.filter((rule) => rule.kind !== 'killer'),
    });
    check(
      (draft, hands) => expect(rest(hands.state().draft)).toEqual(rest(draft)),
      gesture.filter(({ tool }) => tool === 'given' || tool === 'killer'),
    );
  });
});
