import { describe, expect, it } from 'vitest';
import { setOf } from '../../grid/digits';
import { after, at, cells, enter, note, pigeons, puzzleOf } from '../../testing/shorthand';
import { conflicts } from './conflicts';

const said = (puzzle, digits, facts = []) =>
  conflicts(puzzle, after(puzzle, enter(digits), note(...facts))).map(({ rule, text }) => `${rule}: ${text}`);

describe('sudoku', () => {
  it('marks a repeat in each house that has it', () => {
    const puzzle = puzzleOf();
    expect(conflicts(puzzle, after(puzzle, enter('r3c1=5 r3c2=5 r3c9=4')))).toEqual([
      { rule: 'Sudoku', text: 'The digit 5 repeats in row 3.', cells: cells('r3c1 r3c2'), cages: [] },
      { rule: 'Sudoku', text: 'The digit 5 repeats in box 1.', cells: cells('r3c1 r3c2'), cages: [] },
    ]);
  });

  it('refuses a digit that the board does not use', () => {
    const puzzle = puzzleOf();
    puzzle.board = { ...puzzle.board, digits: [1, 2, 3] };
    expect(said(puzzle, 'r1c1=4')).toEqual(["Sudoku: The 4 in r1c1 is not one of this puzzle's digits."]);
  });

  it('minds centre marks only once every one is ruled out', () => {
    const puzzle = puzzleOf();
    const marks = [{ layer: 'centre', cell: 0, value: setOf([1, 2]) }];
    expect(conflicts(puzzle, after(puzzle, marks, enter('r1c5=1')))).toEqual([]);
    expect(conflicts(puzzle, after(puzzle, marks, enter('r1c5=1 r5c1=2')))).toMatchObject([{ cells: [0] }]);
  });
});

it.each([
  ['even', 'r1c1=2 r5c5=3 r9c9=4', 'r5c5', 'r5c5 is marked as even, so it cannot be 3.'],
  ['counting-circles', 'r1c1=2 r5c5=1 r9c9=1', 'r5c5 r9c9', 'at r5c5 is broken'],
])('among %s marks, lights and names only those at fault', (kind, digits, lit, text) => {
  const puzzle = puzzleOf({ kind, cells: cells('r1c1 r2c4 r3c7 r5c5 r7c2 r9c9') });
  expect(conflicts(puzzle, after(puzzle, enter(digits)))).toMatchObject([
    { text: expect.stringContaining(text), cells: cells(lit) },
  ]);
});

describe('a killer cage', () => {
  const killer = (repeats) => puzzleOf({ kind: 'killer', cells: cells('r3c3 r3c4 r4c4'), sum: 12, repeats });

  it.each([
    [false, 'r3c3=2 r4c4=2', 'The digit 2 repeats in cage A.'],
    [false, 'r3c3=1 r3c4=2 r4c4=3', 'Cage A adds up to 6, not 12.'],
    [false, 'r3c3=2 r3c4=5', 'Cage A cannot add up to 12 with 2 and 5 in it.'],
    [true, 'r3c3=9 r3c4=3', 'Cage A cannot add up to 12 with 9 and 3 in it.'],
  ])('with repeats %s, refuses %s', (repeats, digits, text) => {
    expect(said(killer(repeats), digits)).toEqual([`Killer cage: ${text}`]);
  });
});

describe('hidden cages', () => {
  const cage = (clue, sum) => ({ clue: at(clue), known: [at(clue)], sum });
  const puzzle = puzzleOf({
    kind: 'shapes',
    size: 3,
    cages: [cage('r2c2', 7), cage('r2c4', 20)],
    free: [at('r3c1')],
  });
  const inside = (cage, names) => cells(names).map((cell) => ({ type: 'member', cage, cell, inside: true }));
  const edge = (names, joined) => ({ type: 'edge', cells: cells(names), joined });
  const struck = (names) => ({ type: 'struck-shape', cage: 0, cells: cells(names) });

  it.each([
    ['Cage A has 4 cells, but takes only 3.', '', inside(0, 'r3c2 r3c3 r4c2')],
    ['Cage A cannot take r2c1, which comes before its clue in reading order.', '', inside(0, 'r2c1')],
    ['Cage A cannot take r3c1, which is a free cell.', '', inside(0, 'r3c1')],
    ['Cages A and B overlap at r3c3.', '', [...inside(0, 'r3c3'), ...inside(1, 'r3c3')]],
    [
      'Cages A and B overlap at r3c3.',
      '',
      [...inside(0, 'r3c3'), { type: 'among', cell: at('r3c3'), cage: 1 }],
    ],
    ['Cage A cannot be drawn as 3 connected cells.', '', inside(0, 'r5c2')],
    [
      'Cage A cannot be drawn as 3 connected cells.',
      '',
      [edge('r2c2 r2c3', false), edge('r2c2 r3c2', false)],
    ],
    ['Cage A cannot add up to 7 with 3 in it.', 'r3c2=3', [edge('r2c2 r3c2', true)]],
    ['However it is drawn, cage A cannot hold 3 different digits that add up to 7.', 'r2c3=8 r3c2=9', []],
  ])('break their rule: %s', (text, digits, facts) => {
    expect(said(puzzle, digits, facts)).toEqual([`Cage Shapes: ${text}`]);
  });

  it.each([
    [
      'Cage A cannot take r2c2, which is noted as in no cage.',
      '',
      [{ type: 'caged', cell: at('r2c2'), caged: false }],
    ],
    [
      'Cage A cannot take r2c2, which is noted as outside it.',
      '',
      [{ ...inside(0, 'r2c2')[0], inside: false }],
    ],
    ['A wall runs through cage A.', '', [...inside(0, 'r3c2'), edge('r2c2 r3c2', false)]],
    ['r9c9 is noted as in a cage, but none can take it.', '', [{ type: 'caged', cell: 80, caged: true }]],
    ['r9c9 cannot be in cage A or B.', '', [0, 1].map((cage) => ({ type: 'among', cell: 80, cage }))],
    ['r9c8 and r9c9 are joined, but no cage can take both.', '', [edge('r9c8 r9c9', true)]],
    [
      'Cage A holds the digit 1, which is ruled out of it.',
      'r2c2=1',
      [{ type: 'digit', cage: 0, digit: 1, held: false }],
    ],
    [
      'No digits fit everything that is noted for cage A.',
      '',
      [{ type: 'digit', cage: 0, digit: 9, held: true }],
    ],
    ['Cage A cannot add up to 8.', '', [{ type: 'sum', cage: 0, sum: 8 }]],
    [
      'Every way left to draw and fill cage A is struck out.',
      '',
      [{ type: 'struck-set', cage: 0, digits: 0b1011 }],
    ],
    [
      'Every way left to draw and fill cage A is struck out.',
      '',
      [...inside(0, 'r4c2'), struck('r2c2 r3c2 r4c2')],
    ],
    [
      'r2c2 has a role, but no pigeon cage can take it.',
      '',
      [{ type: 'role', cell: at('r2c2'), role: 'row' }],
    ],
  ])('contradict a note: %s', (text, digits, facts) => {
    expect(said(puzzle, digits, facts)).toEqual([`Your notes: ${text}`]);
  });

  it('may be drawn in pieces, and reach left of the clue on a lower row', () => {
    expect(said(puzzle, '', [...inside(0, 'r4c2'), ...inside(1, 'r3c3')])).toEqual([]);
  });
});

describe('pigeon cages', () => {
  const CAGES = ['r2c4 r2c5 r2c6 r2c7', 'r3c4 r3c5 r3c6 r3c7', 'r5c1 r5c2 r5c3 r5c4', 'r7c1 r7c2 r7c3 r7c4'];
  const plain = puzzleOf(pigeons(CAGES));
  const labelled = (cages, total, ...more) =>
    puzzleOf(pigeons(CAGES, [{ cages, total }, { cages, total }, ...more]));
  const twoLoops = labelled(2, 30, { cages: 2, total: 35 }, { cages: 2, total: 35 });
  const arrow = (from, to, state = 'certain') => ({ type: 'arrow', from, to, state });
  const chain = (...ids) => ids.slice(1).map((cage, i) => arrow(ids[i], { cage }));
  const sum = (cage, sum) => ({ type: 'sum', cage, sum });
  const role = (cell, role) => ({ type: 'role', cell: at(cell), role });
  const linked = (...ids) =>
    ids.slice(1).map((cage, i) => ({ type: 'linked', cages: [ids[i], cage].sort((a, b) => a - b) }));
  const FULL_A = 'r2c4=1 r2c5=3 r2c6=4 r2c7=8';

  it.each([
    ['Cage A can point at nothing: no order of 1, 6, 8 and 9', plain, 'r2c4=1 r2c5=6 r2c6=8 r2c7=9', []],
    [
      'Nothing can point at cage A: no other cage can give one of its cells and its sum of 20',
      plain,
      'r2c4=1 r2c5=3 r2c6=7 r2c7=9',
      [],
    ],
    [
      'Cage A points at B and C, but can point at only one cage.',
      plain,
      '',
      [...chain(0, 1), arrow(0, { cell: at('r5c1') })],
    ],
    ['Cages A and C point at cage B, but only one can.', plain, '', [...chain(0, 1), ...chain(2, 1)]],
    [
      'The chain A → B cannot be right. It would close the loop after 2 cages, not 4.',
      plain,
      '',
      chain(0, 1, 0),
    ],
    ['after 3 cages, not 4.', labelled(4, 70), '', chain(0, 1, 2, 0)],
    ['without its two labelled cages', labelled(4, 70), '', chain(2, 3, 2)],
    ['keep the labelled cages A and B apart', labelled(4, 70), '', chain(0, 2, 1)],
    ['keep cage A apart from the other labelled cage', labelled(4, 70), '', chain(2, 0, 3)],
    ['join loop 2-30 to loop 2-35', twoLoops, '', chain(0, 2)],
    [
      'Its sums come to 33, but the 2-30 loop totals 30.',
      twoLoops,
      '',
      [...chain(0, 1), sum(0, 16), sum(1, 17)],
    ],
    [
      'The chain A – B – C cannot be right. It would close the loop after 3 cages',
      plain,
      '',
      linked(0, 1, 2, 0),
    ],
    ['A – C cannot be right. It would join loop 2-30 to loop 2-35', twoLoops, '', linked(0, 2)],
    ['Its arrows run both ways', plain, '', [...chain(0, 1), ...linked(1, 2), ...chain(3, 2)]],
    ['Cage A is linked to B, C and D, but has only two', plain, '', [...linked(1, 0, 2), ...chain(3, 0)]],
    ['Its sums come to 24 already', twoLoops, '', [sum(0, 24)]],
  ])('break their rule: %s', (text, puzzle, digits, facts) => {
    expect(said(puzzle, digits, facts)).toEqual([expect.stringMatching(`^Pigeon Cage: .*${text}`)]);
  });

  it.each([
    ['Cage A cannot point at cage A.', '', chain(0, 0)],
    ['Cage A cannot point at r9c8.', '', [arrow(0, { cell: at('r9c8') })]],
    ['With 7 in it, cage A cannot be 1348.', 'r2c4=7', [{ type: 'set', cage: 0, digits: 0b10001101 }]],
    [
      'Cage A has no reading with the address, tens and ones that the ledger gives it.',
      FULL_A,
      [{ type: 'plays', cage: 0, role: 'ones', digit: 4 }],
    ],
    [
      'Cages A and D are linked, but neither can point at the other.',
      FULL_A,
      [...linked(0, 3), arrow(3, { cage: 0 }, 'ruled-out')],
    ],
    ['Cage A cannot point at cage D.', FULL_A, chain(0, 3)],
    [
      'The arrows and other notes leave cage A nowhere to point.',
      FULL_A,
      [arrow(0, { cage: 1 }, 'ruled-out')],
    ],
    [
      'The arrows and other notes leave cage A nowhere to point.',
      FULL_A,
      [{ type: 'unpointed', cell: at('r3c4') }],
    ],
    ['The noted digits and sums leave cage A nowhere to point.', FULL_A, [sum(1, 17)]],
    ['With the roles noted in it, cage A has nowhere to point.', 'r2c4=7', [role('r2c4', 'tens')]],
    [
      'With the roles noted in it, cage A has nowhere to point.',
      '',
      [role('r2c4', 'row'), role('r2c5', 'row')],
    ],
    [
      'Every reading left for cage A is struck out.',
      FULL_A,
      [{ type: 'struck-reading', cage: 0, reading: { target: at('r3c4'), sum: 18 } }],
    ],
  ])('contradict a note: %s', (text, digits, facts) => {
    expect(said(plain, digits, facts)).toEqual([`Your notes: ${text}`]);
  });

  it('may have labelled cages at both ends of a chain that only lacks its last arrow', () => {
    expect(said(labelled(4, 70), '', chain(0, 2, 3, 1))).toEqual([]);
  });
});
