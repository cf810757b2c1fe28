import { describe, expect, it } from 'vitest';
import { knowledgeOf } from './knowledge/learn';
import { sudokuBoard } from '../grid/board';
import { ALL_DIGITS, setOf } from '../grid/digits';
import { afterMoves, startPosition } from '../puzzle/position';
import { moveFor } from './notation';

const cages = [14, 40, 56].map((clue) => ({ clue, known: [clue] }));
const puzzle = {
  board: sudokuBoard(),
  givens: Array(81).fill(0).with(0, 9),
  rules: [{ kind: 'pigeon', cages, free: [] }],
};

function written(changes, conclusion) {
  const before = afterMoves(startPosition(puzzle), [changes]);
  const after = afterMoves(before, [moveFor(knowledgeOf(puzzle, before), before, [conclusion])]);
  return { ...after, facts: Object.values(after.facts) };
}

const notes = (...facts) => facts.map((note) => ({ note }));
const arrow = (to, state) => ({ type: 'arrow', from: 0, to, state });

describe('writing a conclusion on the board', () => {
  it('gives an unmarked cell the marks that remain', () => {
    const { centre } = written([], { type: 'candidates', cell: 1, keep: ALL_DIGITS & ~setOf([1, 2]) });
    expect(centre[1]).toBe(setOf([3, 4, 5, 6, 7, 8]));
  });

  it('rubs a placed digit out of the marks that see it, and no others', () => {
    const marks = [2, 80].map((cell) => ({ layer: 'centre', cell, value: setOf([4, 5]) }));
    const { centre } = written(marks, { type: 'place', cell: 1, digit: 5 });
    expect([centre[2], centre[80]]).toEqual([setOf([4]), setOf([4, 5])]);
  });

  it('erases the dead entries of a list of sums', () => {
    const sums = (...all) => all.map((sum) => ({ type: 'sum', cage: 0, sum }));
    expect(written(notes(...sums(14, 15, 17)), { type: 'sums', cage: 0, keep: [14, 17] }).facts).toEqual(
      sums(14, 17),
    );
  });

  it('replaces possible arrows with the certain one', () => {
    const possible = notes(arrow({ cage: 1 }, 'possible'), arrow({ cage: 2 }, 'possible'));
    expect(written(possible, { type: 'link', from: 0, to: 1 }).facts).toEqual([
      arrow({ cage: 1 }, 'certain'),
    ]);
  });

  it('keeps possible arrows that still say which cell is pointed at', () => {
    const [left, right, elsewhere] = [41, 49, 64].map((cell) => arrow({ cell }, 'possible'));
    const { facts } = written(notes(left, right, elsewhere), { type: 'link', from: 0, to: 1 });
    expect(facts).toEqual([left, right, arrow({ cage: 1 }, 'certain')]);
  });

  it('draws the cell pointed at into the next cage', () => {
    const among = notes(...[1, 2].map((cage) => ({ type: 'among', cell: 58, cage })));
    expect(written(among, { type: 'link', from: 0, to: 1, target: 58 }).facts).toEqual([
      arrow({ cell: 58 }, 'certain'),
      { type: 'member', cage: 1, cell: 58, inside: true },
    ]);
  });
});
