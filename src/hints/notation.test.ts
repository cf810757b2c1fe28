import { describe, expect, it } from 'vitest';
import { knowledgeOf } from './knowledge/learn';
import { sudokuBoard } from '../grid/board';
import { setOf } from '../grid/digits';
import { afterMoves, startPosition } from '../puzzle/position';
import { naming, not, opposite, placing, pointing, summing } from './knowledge/statement';
import { moveFor } from './notation';

const cages = [14, 40, 56].map((clue) => ({ clue, known: [clue] }));
const puzzle = {
  board: sudokuBoard(),
  givens: Array(81).fill(0).with(0, 9),
  rules: [{ kind: 'pigeon', cages, free: [] }],
};

function written(changes, ...conclusions) {
  const before = afterMoves(startPosition(puzzle), [changes]);
  const after = afterMoves(before, [moveFor(knowledgeOf(puzzle, before), before, conclusions)]);
  return { ...after, facts: Object.values(after.facts) };
}

const notes = (...facts) => facts.map((note) => ({ note }));
const arrow = (to, state) => ({ type: 'arrow', from: 0, to, state });

describe('writing a conclusion on the board', () => {
  const struck = (...digits) => digits.map((digit) => ({ type: 'struck-digit', cell: 1, digit }));
  const striking = (...digits) => digits.map((digit) => opposite(placing(1, digit)));

  it('shows a single elimination as just that', () => {
    expect(written([], ...striking(4))).toMatchObject({ facts: struck(4), centre: Array(81).fill(0) });
  });

  it('takes a digit out of the marks of a cell that has some', () => {
    const { centre, facts } = written(
      [{ layer: 'centre', cell: 1, value: setOf([3, 4, 5]) }],
      ...striking(4),
    );
    expect([centre[1], facts]).toEqual([setOf([3, 5]), []]);
  });

  it('marks what remains, once that is no more to read than what is struck out', () => {
    const { centre, facts } = written(notes(...struck(1, 2)), ...striking(3, 4));
    expect([centre[1], facts]).toEqual([setOf([5, 6, 7, 8]), []]);
  });

  it('rubs out the notes that a placed digit makes idle', () => {
    const idle = notes(
      { type: 'struck-digit', cell: 14, digit: 2 },
      { type: 'digit', cage: 0, digit: 5, held: true },
    );
    expect(written(idle, placing(14, 5)).facts).toEqual([]);
  });

  it('rubs a placed digit out of the marks that see it, and no others', () => {
    const marks = [2, 80].map((cell) => ({ layer: 'centre', cell, value: setOf([4, 5]) }));
    const { centre } = written(marks, placing(1, 5));
    expect([centre[2], centre[80]]).toEqual([setOf([4]), setOf([4, 5])]);
  });

  it('erases the dead entries of a list of sums', () => {
    const sums = (...all) => all.map((sum) => ({ type: 'sum', cage: 0, sum }));
    expect(written(notes(...sums(14, 15, 17)), not(summing(0, 15))).facts).toEqual(sums(14, 17));
  });

  it('replaces possible arrows with the certain one', () => {
    const possible = notes(arrow({ cage: 1 }, 'possible'), arrow({ cage: 2 }, 'possible'));
    expect(written(possible, pointing(0, 1)).facts).toEqual([arrow({ cage: 1 }, 'certain')]);
  });

  it('keeps possible arrows that still say which cell is pointed at', () => {
    const [left, right, elsewhere] = [41, 49, 64].map((cell) => arrow({ cell }, 'possible'));
    const { facts } = written(notes(left, right, elsewhere), pointing(0, 1));
    expect(facts).toEqual([left, right, arrow({ cage: 1 }, 'certain')]);
  });

  it('draws the cell pointed at into the next cage', () => {
    const among = notes(...[1, 2].map((cage) => ({ type: 'among', cell: 58, cage })));
    expect(written([...among, ...notes(arrow({ cage: 1 }, 'certain'))], naming(0, 58)).facts).toEqual([
      arrow({ cell: 58 }, 'certain'),
      { type: 'member', cage: 1, cell: 58, inside: true },
    ]);
  });
});
