import { describe, expect, it } from 'vitest';
import { readPuzzle } from '../formats/read';
import { finish } from '../util/job';
import { knowledgeOf } from '../hints/knowledge/learn';
import { grade } from '../hints/grade';
import { deadEnd } from '../hints/ladder';
import { sudokuBoard } from '../grid/board';
import { cagesOf } from '../puzzle/cages';
import { bit } from '../grid/digits';
import { ascending, range } from '../util/lists';
import { afterMoves, factsOf, startPosition } from '../puzzle/position';
import { gridText } from '../puzzle/solution';
import { search } from '../solver/search';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES, madeText } from '../testing/cases';
import { randomPuzzle } from '../testing/random-puzzle';
import { after, cells, enter, puzzleOf } from '../testing/shorthand';
import { explain, hint } from './hints';

const movesOf = (steps) => steps.map(({ move }) => move);
const gridOf = (file) => CASES.find((own) => own.file === file).grid;

describe('explain', () => {
  it.each(['pigeon-01', 'pigeon-11', 'shapes-01', 'hidden-04', 'mixed-01'])('finishes %s', (name) => {
    const puzzle = casePuzzle(`${name}.rules.md`);
    const { steps, end } = finish(explain(puzzle));
    const position = afterMoves(startPosition(puzzle), movesOf(steps));
    expect(end).toBe('finished');
    expect(gridText(position.digits)).toBe(gridOf(`${name}.rules.md`));
    expect(steps.flatMap(({ place }) => place)).toHaveLength(puzzle.givens.filter((given) => !given).length);
    expect(steps.filter(({ level }) => level === 'search').length).toBeLessThan(steps.length / 20);

    const cages = cagesOf(puzzle);
    const { solutions } = finish(
      search(puzzle, {
        position: startPosition({ givens: position.digits }),
        limit: 100,
        distinct: 'drawings',
      }),
    );
    const certain = cages.flatMap(({ id, known }) =>
      solutions[0].shapes[id].filter(
        (cell) => !known.includes(cell) && solutions.every(({ shapes }) => shapes[id].includes(cell)),
      ),
    );
    const drawn = factsOf(position, 'member').filter(({ inside }) => inside);
    const arrows = factsOf(position, 'arrow').filter(({ state }) => state === 'certain');
    expect(ascending(drawn.map(({ cell }) => cell))).toEqual(ascending(certain));
    expect(arrows).toHaveLength(cages.filter(({ kind }) => kind === 'pigeon').length);
  });

  it('has the level that grading gives, and the level below fails', { timeout: 90_000 }, () => {
    const levels = new Set();
    const random = range(20).map(
      (seed) => randomPuzzle(seed, { full: true, blanks: 42 + (seed % 12) }).puzzle,
    );
    for (const puzzle of [...random, casePuzzle('pigeon-10.rules.md'), casePuzzle('shapes-01.rules.md')]) {
      const { solved, level } = finish(grade(puzzle));
      if (!solved) continue;
      levels.add(level);
      expect(finish(explain(puzzle)).level).toBe(level);
      const below = { medium: 'easy', hard: 'medium', expert: 'hard' }[level];
      if (below) expect(finish(grade(puzzle, below)).solved).toBe(false);
    }
    expect([...levels]).toEqual(expect.arrayContaining(['easy', 'medium', 'expert']));
  });

  it('shows a what-if from its supposition to its contradiction, and keeps only the result', () => {
    const { steps } = finish(explain(casePuzzle('pigeon-10.rules.md')));
    const whatIfs = steps.filter(({ technique }) => technique === 'what-if');
    expect(whatIfs.length).toBeGreaterThan(0);
    for (const { trail, move } of whatIfs) {
      expect(trail[0].text).toMatch(/^Suppose that /);
      expect(trail.length).toBeLessThanOrEqual(11);
      expect(trail.map((own) => own.move.length > 0)).toEqual(trail.map((_, i) => i < trail.length - 1));
      expect(move).not.toContainEqual(trail[0].move[0]);
    }
  });

  it('says why a cage cannot be filled', () => {
    const puzzle = puzzleOf({ kind: 'killer', cells: cells('r1c1 r1c2 r1c3'), sum: 8 });
    const endAfter = (digits) => {
      const k = knowledgeOf(puzzle, after(puzzle, enter(digits)));
      const { finder, site } = deadEnd(k);
      return finder.at(k, site).tell([]).text;
    };
    expect(endAfter('r1c1=2 r1c9=5')).toBe('Cage A has a 2 and no place for 5, so it cannot make 8.');
    expect(endAfter('r1c1=6')).toBe('Cage A has a 6, so it makes at least 1 + 2 + 6 = 9, and cannot make 8.');
  });

  it('takes no step on a puzzle with no solution', () => {
    const { file } = CASES.find(({ family, solutions }) => family === 'broken' && solutions === 0);
    expect(finish(explain(casePuzzle(file)))).toMatchObject({ steps: [], end: 'unsolvable' });
    expect(finish(grade(casePuzzle(file))).solved).toBe(false);
  });
});

describe('hint', () => {
  const puzzle = casePuzzle('shapes-01.rules.md');

  it('follows the walk-through, one step at a time', () => {
    const { steps } = finish(explain(puzzle));
    const hints = range(steps.length + 1).map((done) => finish(hint(puzzle, movesOf(steps.slice(0, done)))));
    expect(hints).toEqual([...steps.map((step) => ({ result: 'step', step })), { result: 'finished' }]);
  });

  it(
    'is the same on a copy of the puzzle that was never asked anything, and as the walk-through has it',
    { timeout: 90_000 },
    () => {
      const { puzzle: barrel } = readPuzzle(madeText('barrel-roll'));
      const { steps } = finish(explain(barrel));
      const moves = [];
      for (const step of steps.slice(0, 30)) {
        expect(finish(hint(barrel, moves))).toEqual({ result: 'step', step });
        expect(finish(hint(structuredClone(barrel), moves))).toEqual({ result: 'step', step });
        moves.push(step.move);
      }
    },
  );

  it('reaches the end, and is the same on a fresh copy, where the player makes notes of their own', () => {
    const grid = gridOf('shapes-01.rules.md');
    const moves = [];
    for (let next; (next = finish(hint(puzzle, moves))).result === 'step';) {
      if (moves.length < 24) expect(finish(hint(structuredClone(puzzle), moves))).toEqual(next);
      moves.push(next.step.move);
      const cell = 80 - moves.length;
      if (moves.length % 5 === 0 && cell >= 0)
        moves.push([{ note: { type: 'struck-digit', cell, digit: (grid[cell] % 9) + 1 } }]);
    }
    expect(gridText(afterMoves(startPosition(puzzle), moves).digits)).toBe(grid);
  });

  it('says a mistake first', () => {
    const right = Number(gridOf('shapes-01.rules.md')[0]);
    const moves = [
      [{ layer: 'colours', cell: 0, value: 1 }],
      [{ layer: 'centre', cell: 0, value: 511 ^ bit(right) }],
    ];
    expect(finish(hint(puzzle, moves))).toMatchObject({ result: 'mistake', keep: 1 });
  });

  it('does not read corner marks or colours', () => {
    const scribbles = ['corner', 'colours'].flatMap((layer) =>
      range(81).map((cell) => ({ layer, cell, value: 1 })),
    );
    expect(finish(hint({ ...puzzle }, [scribbles]))).toEqual(finish(hint({ ...puzzle }, [])));
  });

  const fourByFour = (grid) => ({
    ...puzzle,
    board: sudokuBoard(4),
    rules: [],
    givens: grid.split('').map(Number),
  });

  it('offers each other step in turn when steps are skipped', () => {
    const small = fourByFour('0234341221434320');
    const skip = [];
    const cells = [];
    let next;
    while ((next = finish(hint(small, [], skip))).result === 'step') {
      skip.push(next.step.key);
      cells.push(...next.step.place.map(({ cell }) => cell));
    }
    expect(cells).toEqual([0, 15]);
    expect(next).toEqual({ result: 'all-skipped' });
  });

  it('stops where solutions differ', () => {
    const { steps, end } = finish(explain(fourByFour('0034341200434320')));
    expect(steps.flatMap(({ place }) => place)).toEqual([{ cell: 15, digit: 1 }]);
    expect(end).toBe('undetermined');
  });
});
