import { describe, expect, it } from 'vitest';
import '../../formula/language';
import { setOf } from '../../grid/digits';
import { faultIn } from '../../testing/proofs/check';
import { after, at, cells, enter, puzzleOf } from '../../testing/shorthand';
import { knowledgeOf } from '../knowledge/learn';
import { find } from '../ladder';
import { present } from '../present';
import { clueCases } from './cases';

const onRow = (name, maths) =>
  puzzleOf({
    kind: 'formula',
    name,
    words: 'It holds.',
    maths,
    inputs: [{ name: 'cells', type: 'path<cell>' }],
    cells: cells('r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9'),
  });

const marks = (cell, digits) => [{ layer: 'centre', cell: at(cell), value: setOf(digits) }];

function stepAt(level, puzzle, position, wanted?) {
  const [k, finder] = [knowledgeOf(puzzle, position), clueCases(level)];
  const finding = find(k, { finder, site: 0 }, wanted);
  const step = finding && present(k, position, finder, finding);
  if (step) expect(faultIn(puzzle, position, step, step.move)).toBeUndefined();
  return step;
}

describe('a clue whose ways have no names', () => {
  const someThree = onRow('Six', 'exists i in [2, 9): D(cells[i - 2]) + D(cells[i - 1]) + D(cells[i]) = 6');
  const fiveAndTwo = onRow('Fives', 'exists i in [1, 9): D(cells[i - 1]) * D(cells[i]) = 10');
  const about = (cell) => (own) => own.cells?.[0] === at(cell);

  it('places a digit from the written ones that matter, knowing that none repeats', () => {
    const step = stepAt('easy', someThree, after(someThree, enter('r1c2=1 r1c4=2 r1c8=9')));
    expect(step.text).toMatch(/\. r1c2 is 1 and r1c4 is 2, so r1c3 is 3\.$/);
  });

  it('says of an empty cell only what it lacks', () => {
    const position = after(fiveAndTwo, marks('r1c4', [1, 3, 7]), marks('r1c6', [4, 5, 8]));
    const step = stepAt('easy', fiveAndTwo, position, about('r1c5'));
    expect(step.text).toMatch(/\. r1c4 and r1c6 cannot be 2, so r1c5 cannot be 5\.$/);
  });

  it('is harder where it takes more than two empty cells', () => {
    // Every three cells in a row that leave out r1c1 take in one of these.
    const large = ['r1c4', 'r1c6', 'r1c9'].map((cell) => marks(cell, [4, 5, 6, 7, 8]));
    const position = after(someThree, ...large);
    expect(stepAt('easy', someThree, position, about('r1c1'))).toBeUndefined();
    expect(stepAt('medium', someThree, position, about('r1c1')).text).toMatch(
      /r1c4, r1c6 and r1c9 cannot be 1, 2 or 3, so r1c1 cannot be 4, 5, 6, 7, 8 or 9\.$/,
    );
  });
});

describe('a clue whose ways have names', () => {
  const textsOf = (lines) => lines.flatMap(({ text, why = [] }) => [text, ...textsOf(why)]);

  it('gives the facts in its gist, and the digit that a run has no place for', () => {
    const puzzle = puzzleOf({ kind: 'renban', cells: cells('r1c1 r1c2 r1c3') });
    const position = after(puzzle, marks('r1c2', [1, 3, 4, 5]), marks('r1c3', [1, 3, 4, 5]));
    const step = stepAt('easy', puzzle, position, (own) => own.digits === setOf([1]));
    expect(step.text).toMatch(/\. r1c2 and r1c3 cannot be 2, so r1c1 cannot be 1\.$/);
    expect(textsOf(step.why)).toContain('None of r1c1, r1c2 or r1c3 can be 2.');
  });

  it('says what the last cell of a sum would have to be, and the rule only once', () => {
    const puzzle = puzzleOf({ kind: 'arrow', circle: cells('r2c1'), cells: cells('r1c1 r1c2') });
    const position = after(puzzle, enter('r2c1=6'), marks('r1c1', [1, 2, 3]), marks('r1c2', [1, 2, 3, 5]));
    const texts = textsOf(stepAt('easy', puzzle, position).why).join('\n');
    expect(texts).toMatch(/r1c2 would have to be 4, which it cannot be\./);
    expect(texts).toMatch(/r1c2 would have to be 3, but it sees r1c1\./);
    expect(texts.match(/says that/g)).toHaveLength(1);
  });
});
