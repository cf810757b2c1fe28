import { describe, expect, it } from 'vitest';
import { setOf } from '../grid/digits';
import { faultIn } from '../testing/proofs/check';
import { after, at, cells, enter, puzzleOf } from '../testing/shorthand';
import { allowedDigits, partnerDigit, sumBounds } from './constraints/direct';
import { sharedPartner } from './constraints/neighbours';
import { knowledgeOf } from './knowledge/learn';
import { find } from './ladder';
import { ANY, eliminating } from './proof/deduction';
import { stepFor } from './step-size';
import { nakedSubset } from './sudoku/subsets';
import { findAgain } from './trim';

/** The first of all the steps that the deduction has on the board, with those that go with it. */
function firstStep(puzzle, position, finder) {
  const k = knowledgeOf(puzzle, position);
  const uses = [];
  for (let site = 0; site < finder.sites(k); site++) {
    const isNew = (own) =>
      !uses.some((use) => use.conclusions.some(({ cells: [cell] }) => cell === own.cells[0]));
    for (let found; (found = find(k, { finder, site }, isNew));) uses.push({ finder, site, ...found });
  }
  const step = stepFor(k, position, uses[0], uses, ANY);
  expect(faultIn(puzzle, position, step, step.move)).toBeUndefined();
  return step;
}

describe('steps that have one thought', () => {
  it('are one step along a thermometer, but not on to the next one', () => {
    const puzzle = puzzleOf(
      { kind: 'thermometer', cells: cells('r1c1 r1c2 r1c3') },
      { kind: 'thermometer', cells: cells('r5c1 r5c2') },
    );
    const step = firstStep(puzzle, after(puzzle), allowedDigits);
    expect(step.text).toMatch(
      /so r1c1 cannot be 8 or 9\. Likewise, r1c2 cannot be 1 or 9 and r1c3 cannot be 1 or 2\.$/,
    );
    expect(step.why).toHaveLength(3);
  });

  it('are one step for an arrow’s shaft, but its circle has another', () => {
    const puzzle = puzzleOf({ kind: 'arrow', circle: cells('r2c1'), cells: cells('r1c1 r1c2 r1c3') });
    const { text, eliminate } = firstStep(puzzle, after(puzzle), sumBounds);
    expect(text).toMatch(/so r1c1 cannot be 7, 8 or 9\. Likewise, r1c2 and r1c3 cannot be 7, 8 or 9\.$/);
    expect(eliminate.map(({ cell }) => cell)).not.toContain(at('r2c1'));
  });

  it('are one step too where the plan has joined its looks at the arrow', () => {
    const puzzle = puzzleOf({ kind: 'arrow', circle: cells('r2c1'), cells: cells('r1c1 r1c2 r1c3') });
    const k = knowledgeOf(puzzle, after(puzzle));
    const use = {
      finder: sumBounds,
      site: 0,
      conclusions: eliminating(k, cells('r1c1 r1c2 r1c3'), setOf([9])),
    };
    const { text } = stepFor(k, after(puzzle), findAgain(k, use), [use], ANY);
    expect(text).toMatch(/Likewise, r1c2 and r1c3 cannot be 7, 8 or 9\.$/);
  });

  it('begin from one cell, so that the reader need look at no other', () => {
    const puzzle = puzzleOf({ kind: 'non-consecutive', values: [1], except: [] });
    const { text } = firstStep(puzzle, after(puzzle, enter('r1c1=5 r9c9=2')), partnerDigit);
    expect(text).toMatch(/r1c1 is 5, so r1c2 cannot be 4 or 6\. Likewise, r2c1 cannot be 4 or 6\.$/);
  });
});

it('strikes out all that its argument shows of a cell, though the plan needs one digit, and leaves other cells alone', () => {
  const puzzle = puzzleOf({ kind: 'arrow', circle: cells('r2c1'), cells: cells('r1c1 r1c2 r1c3') });
  const k = knowledgeOf(puzzle, after(puzzle));
  const use = { finder: sumBounds, site: 0, conclusions: eliminating(k, cells('r2c1'), setOf([1])) };
  const { eliminate } = stepFor(k, after(puzzle), findAgain(k, use), [use], ANY);
  expect(eliminate).toEqual([1, 2, 3, 4, 5].map((digit) => ({ cell: at('r2c1'), digit })));
});

it.each([
  [[3, 4, 5, 6, 7, 8, 9], 'is at least 3'],
  [[1, 2, 3, 4, 5], 'is at most 5'],
  [[1, 2, 3, 4, 6, 7, 8, 9], 'is not 5'],
  [[6, 7, 8, 9], 'can only be 6, 7, 8 or 9'],
  [[1, 3, 5, 7, 9], 'can only be 1, 3, 5, 7 or 9'],
])('says of a cell with %j that it %s', (digits, words) => {
  const puzzle = puzzleOf({ kind: 'palindrome', cells: cells('r3c3 r4c4') });
  const position = after(puzzle, [{ layer: 'centre', cell: at('r3c3'), value: setOf(digits) }]);
  expect(firstStep(puzzle, position, partnerDigit).text).toContain(`r3c3 ${words}, so`);
});

it('a pair is used up at once, whichever of its conclusions the plan needs', () => {
  const puzzle = puzzleOf();
  const marks = cells('r1c1 r1c5').map((cell) => ({ layer: 'centre', cell, value: setOf([1, 2]) }));
  const position = after(puzzle, marks);
  const k = knowledgeOf(puzzle, position);
  const site = k.houseMap.houses.findIndex((house) => house.name() === 'row 1');
  const use = { finder: nakedSubset(2), site, conclusions: eliminating(k, cells('r1c2'), setOf([1])) };
  expect(stepFor(k, position, findAgain(k, use), [use], ANY).eliminate).toHaveLength(14);
});

it('two clues on one pair of cells are used together', () => {
  const puzzle = puzzleOf(
    { kind: 'thermometer', cells: cells('r1c1 r1c2') },
    { kind: 'non-consecutive', values: [1], except: [] },
  );
  expect(firstStep(puzzle, after(puzzle), sharedPartner).text).toMatch(
    /^An 8 in r1c1 would leave r1c2 no digit that keeps both the thermometer at r1c1 and the non-consecutive rule\./,
  );
});
