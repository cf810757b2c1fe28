import { expect, it } from 'vitest';
import { breakInOf, openingOf, walk } from '../generate/path';
import { cellsOf, sudokuBoard } from '../grid/board';
import { explain } from '../hints/explain';
import { cagesOf } from '../puzzle/cages';
import { casePuzzle } from '../testing/case-puzzle';
import { puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { breakInIdeas, designBreakIn, designWhole } from './break-in-design';
import { labelLoops } from './labels';
import { proposeCages } from './proposals';
import { verdict } from './verdict';
import { wayIn } from './way-in';

const board = sudokuBoard(6);
const THERMOMETER = { kind: 'thermometer', cells: [30, 31, 32] };
const SMALL = { ...puzzleOf(THERMOMETER), board, givens: cellsOf(board).map((cell) => (cell ? 0 : 4)) };

function withCages(count) {
  let draft = SMALL;
  for (let n = 0; n < count; n++)
    draft = { ...draft, rules: finish(proposeCages(draft, { rule: 1 }, 1))[0].rules };
  return draft;
}

const labelled = (draft) => ({ ...draft, ...finish(labelLoops(draft)) });

function bothDesigns(draft, wish) {
  const alone = finish(designBreakIn(draft, wish));
  return [alone, finish(designWhole(draft, wish, alone.layout))];
}

const SHAPES = { kind: 'shapes', size: 3, cages: [{ clue: 8, known: [8, 9], sum: 7 }], free: [2] };

it.each([
  ['one cage', () => withCages(1), { technique: 'tens-digit' }],
  ['a labelled loop', () => labelled(withCages(3)), { technique: 'labelled-pair', seed: 1 }],
  ['a hidden cage', () => ({ ...SMALL, rules: [THERMOMETER, SHAPES] }), { technique: 'every-shape' }],
  ['a marked cell', () => SMALL, { cell: 15 }],
])('a design keeps %s, and the hints open it as was asked', (_, make, wish) => {
  const draft = make();
  for (const [isWhole, { change }] of bothDesigns(draft, { level: 'easy', ...wish }).entries()) {
    const puzzle = { ...draft, ...change };
    expect([puzzle.givens[0], puzzle.rules]).toEqual([4, expect.arrayContaining([THERMOMETER])]);
    for (const { clue, known, label, sum, free } of cagesOf(draft))
      expect(cagesOf(puzzle).find((cage) => cage.clue === clue)).toMatchObject({
        known: expect.arrayContaining(known),
        free: expect.arrayContaining(free),
        ...(label && { label }),
        ...(sum && { sum }),
      });
    const { path } = finish(walk(puzzle, (own) => !!openingOf(own).at(-1)?.placed));
    if (wish.technique) expect(breakInOf(path).technique).toBe(wish.technique);
    else expect(openingOf(path).at(-1).step.place[0].cell).toBe(wish.cell);
    if (isWhole) expect(finish(verdict(puzzle)).result).toBe('one');
  }
});

it('a later step of a finished puzzle is brought to the front by givens alone', () => {
  const puzzle = casePuzzle('two-drawings.rules.md');
  const { path } = finish(walk(puzzle));
  const opening = openingOf(path);
  const { technique } = path.find(
    (stride) => !stride.placed && opening.every((own) => own.technique !== stride.technique),
  );
  const { change } = finish(designBreakIn(puzzle, { level: 'easy', technique }));
  expect(change.rules).toEqual(puzzle.rules);
  expect(openingOf(finish(walk({ ...puzzle, ...change })).path).map((own) => own.technique)).toContain(
    technique,
  );
});

it('the way round a break-in does not use it, and has the level that is reported', () => {
  const puzzle = {
    ...SMALL,
    ...bothDesigns(SMALL, { level: 'easy', technique: 'tens-digit' })[1].change,
  };
  const { technique, without } = finish(wayIn(puzzle));
  const { steps, level } = finish(explain({ ...puzzle, shunned: technique }));
  expect([technique, without.level]).toEqual(['tens-digit', level]);
  expect(steps.map((step) => step.technique)).not.toContain(technique);
  expect(steps.map(({ text }) => text)).toContain(without.instead.text);
});

it('an idea that needs big sums or a second loop is not offered on 6×6', () => {
  const ideas = breakInIdeas(SMALL, 'medium').map(({ technique }) => technique);
  expect(ideas).toEqual(['labelled-pair', 'postcode', 'loop-total']);
});
