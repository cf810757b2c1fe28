import { expect, test } from 'vitest';
import { after, at, cells, note, puzzleOf } from '../testing/shorthand';
import { keepsDrawing, readNotes } from './notes';

const shapes = (clues, free = []) => ({
  kind: 'shapes',
  size: 3,
  cages: cells(clues).map((clue) => ({ clue, sum: 12, known: [clue] })),
  free,
});

const puzzle = puzzleOf(shapes('r1c1 r1c4'));
const read = (own, ...facts) => readNotes(own, after(own, note(...facts)).facts);
const edge = (names, joined) => ({ type: 'edge', cells: cells(names), joined });

test('joins carry a cage from cell to cell, and keep its rivals out', () => {
  const { cages } = read(puzzle, edge('r1c1 r2c1', true), edge('r2c1 r2c2', true));
  expect(cages[0].inside).toEqual(cells('r1c1 r2c1 r2c2'));
  expect(cages[1].bars[at('r2c2')]).toBe('taken');
});

test('a closed list of one cage puts the cell in it; an open one does not', () => {
  const maybe = { type: 'among', cell: at('r2c1'), cage: 0 };
  expect(read(puzzle, maybe).cages[0].inside).toEqual(cells('r1c1 r2c1'));
  expect(read(puzzle, { ...maybe, open: true }).cages[0].inside).toEqual(cells('r1c1'));
});

test('a shape must keep to walls and to "takes one of these"', () => {
  const notes = read(puzzle, edge('r1c1 r1c2', false), {
    type: 'takes-one',
    cage: 0,
    cells: cells('r2c2 r1c3'),
  });
  const keeps = (names) => keepsDrawing(notes, notes.cages[0], cells(names));
  expect(['r1c1 r2c1 r2c2', 'r1c1 r1c2 r2c2', 'r1c1 r2c1 r3c1'].map(keeps)).toEqual([true, false, false]);
});

test('with two sets of hidden cages, a free cell and a join bind no cage of the other set', () => {
  const two = puzzleOf(shapes('r1c1', [at('r2c2')]), shapes('r1c2'));
  const { cages } = read(two, edge('r1c1 r2c1', true));
  expect(cages.map(({ bars }) => bars[at('r2c2')])).toEqual(['free', undefined]);
  expect(cages[0].inside).toEqual(cells('r1c1'));
});
