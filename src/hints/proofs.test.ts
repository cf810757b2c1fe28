import { describe, expect, it } from 'vitest';
import { readPuzzle } from '../formats/read';
import { sudokuBoard } from '../grid/board';
import { CLUE_KINDS } from '../kinds/registry';
import { afterMoves, startPosition } from '../puzzle/position';
import { madeText } from '../testing/cases';
import { casePuzzle } from '../testing/case-puzzle';
import { faultIn } from '../testing/proofs/check';
import { cluePuzzle, clueSample } from '../testing/random-clues';
import { after, at, cells, enter, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { seededRandom } from '../util/random';
import { searchesOn } from './break-in';
import { CLUE_DEDUCTIONS, LADDER } from './deductions';
import { explain } from './explain';
import { knowledgeOf } from './knowledge/learn';
import { loopSets } from './knowledge/loop-sums';
import { find } from './ladder';
import { present } from './present';
import { MOST_CASES } from './proof/deduction';
import { standingFacts } from './proof/standing-facts';

const linesOf = (lines = []) => lines.flatMap((line) => [line, ...linesOf(line.why)]);

function walkThrough(puzzle) {
  let position = startPosition(puzzle);
  return finish(explain(puzzle)).steps.map((step) => {
    const before = position;
    position = afterMoves(before, [step.move]);
    return { puzzle, before, step };
  });
}

const walked = ['pigeon-10', 'shapes-01', 'hidden-02'].flatMap((name) =>
  walkThrough(casePuzzle(`${name}.rules.md`)),
);
const reasoned = walked.filter(({ step }) => step.level !== 'search');
const ofCages = reasoned.filter(({ step }) => step.where.cages.length && !step.trail);
const faultOf = ({ puzzle, before, step }) => faultIn(puzzle, before, step, step.move);

// Those that colour need several clues at once, and the soundness test has samples for them.
const clueDeductions = [...CLUE_DEDUCTIONS.easy, ...CLUE_DEDUCTIONS.medium, ...CLUE_DEDUCTIONS.hard].filter(
  ({ technique }) => technique !== 'colour-digits',
);

/** For two samples of each kind of clue, the first step of each deduction. */
const ofClues = CLUE_KINDS.flatMap((kind) =>
  range(2).map((seed) => [clueSample(seed, kind), seededRandom(seed)]),
)
  .filter(([sample]) => sample)
  .flatMap(([sample, random]) => {
    const givens = sample.grid.map((digit) => (random.below(10) < 3 ? digit : 0));
    const puzzle = cluePuzzle(sample.board, sample.rules, givens);
    const before = startPosition(puzzle);
    const k = knowledgeOf(puzzle, before);
    return clueDeductions.flatMap((finder) => {
      const site = range(finder.sites(k)).find((own) => find(k, { finder, site: own }));
      return site === undefined
        ? []
        : { puzzle, before, step: present(k, before, finder, find(k, { finder, site })) };
    });
  });

describe('a whole walk-through', () => {
  it('has a proof for every step that the checker accepts', { timeout: 90_000 }, () => {
    expect(reasoned.some(({ step }) => step.trail)).toBe(true);
    expect(reasoned.map(faultOf).filter(Boolean)).toEqual([]);
  });

  it('keeps each step within the cases of its level', () => {
    expect(reasoned.some(({ step }) => step.cases > MOST_CASES.easy)).toBe(true);
    expect(
      reasoned.filter(({ step }) => step.cases > MOST_CASES[step.level]).map(({ step }) => step.text),
    ).toEqual([]);
  });

  it('keeps nearly every gist within 30 words, and argues forwards in most', () => {
    const texts = ofCages.map(({ step }) => step.text);
    const share = (test) => texts.filter(test).length / texts.length;
    expect(share((text) => text.split(' ').length > 30)).toBeLessThan(0.05);
    expect(share((text) => text.startsWith('If '))).toBeLessThan(0.2);
  });

  it('skips no step, and never starts Why? with the gist', () => {
    expect(
      reasoned.filter(({ step }) => /steps? later|fails too/.test(step.text)).map(({ step }) => step.text),
    ).toEqual([]);
    expect(ofCages.filter(({ step }) => step.text === step.why[0].text)).toEqual([]);
  });

  it('never says a fact of the board as if it followed from a supposition', () => {
    const texts = ofCages.flatMap(({ step }) => linesOf([step])).map(({ text }) => text);
    expect(texts.some((text) => /^Cage \w has no place for [\d, or]+\. (If|To) /.test(text))).toBe(true);
    expect(texts.filter((text) => /^If .*has no place for [\d, or]+, so/.test(text))).toEqual([]);
  });

  it('never goes through a set that no pigeon cage can be', () => {
    const listed = walked
      .filter(({ puzzle }) => puzzle.rules.every(({ kind }) => kind === 'pigeon'))
      .flatMap(({ step }) => linesOf(step.why))
      .flatMap(({ claim }) => (claim.says?.type === 'set' ? claim.says.among : []));
    expect(listed.length).toBeGreaterThan(50);
    expect(listed.filter((set) => !loopSets(sudokuBoard()).includes(set))).toEqual([]);
  });

  it('writes only what the board draws', () => {
    const noted = walked.flatMap(({ step }) => step.move.flatMap((change) => change.note?.type ?? []));
    expect(new Set(noted)).toEqual(new Set(['struck-digit', 'digit', 'sum', 'set', 'arrow', 'member']));
  });

  it('keeps each promise of what a step leads to', () => {
    const promises = walked.flatMap(({ step }, i) => (step.leadsTo?.lit.cells.length ? [i] : []));
    expect(promises.length).toBeGreaterThan(10);
    for (const i of promises) {
      const { text, lit } = walked[i].step.leadsTo;
      const kept = walked.findIndex(({ step }, j) => j > i && !step.leadsTo);
      const { before, step } = walked[kept];
      expect(text).toMatch(/^This leads to (a digit|digits) in r\dc\d/);
      expect(
        lit.cells.some((cell) => afterMoves(before, [step.move]).digits[cell]),
        text,
      ).toBe(true);
    }
  });
});

it(
  'calls a note the player’s only if their own board has it, also inside a what-if',
  { timeout: 90_000 },
  () => {
    const { puzzle: wheels } = readPuzzle(madeText('wheels-within-wheels'));
    const cited = [...walkThrough(wheels), ...reasoned].flatMap(({ puzzle, before, step }) =>
      linesOf(step.why)
        .filter(({ claim, text }) => claim.kind === 'board' && /your notes|this what-if/i.test(text))
        .map((line) => ({
          text: line.text,
          isOwn: !faultIn(puzzle, before, { text: '', why: [line], cases: 1 }, []).startsWith(
            'Not on the board',
          ),
        })),
    );
    expect(cited.filter(({ text, isOwn }) => isOwn !== /your notes/i.test(text))).toEqual([]);
    expect(cited.some(({ text, isOwn }) => !isOwn && text.startsWith('By now in this what-if, cage'))).toBe(
      true,
    );
    expect(cited.some(({ isOwn }) => isOwn)).toBe(true);
  },
);

/** The steps that a technique offers, one for each thing that it finds. */
function offered(technique, puzzle, before) {
  const k = knowledgeOf(puzzle, before);
  const finder = LADDER.findLast((deduction) => deduction.technique === technique);
  return range(finder.sites(k))
    .flatMap((site) => find(k, { finder, site }) ?? [])
    .flatMap((finding) => finding.conclusions.map((own) => ({ ...finding, conclusions: [own] })))
    .map((finding) => ({ puzzle, before, step: present(k, before, finder, finding) }));
}

describe('the checker refuses', () => {
  const withCases = reasoned.filter(({ step }) => step.cases > 1 && !step.trail).slice(0, 25);

  const isSplit = ({ claim }) => claim.kind === 'split';
  const withSplits = ofClues.filter(({ step }) => linesOf(step.why).some(isSplit));

  /** The faults in copies of the steps, each with the first line that `pick` finds changed by `doctor`. */
  function faultsAfter(steps, pick, doctor) {
    const faults = steps.flatMap((taken) => {
      const step = structuredClone(taken.step);
      const parent = linesOf([step]).find(({ why }) => why?.some(pick));
      if (!parent) return [];
      doctor(parent.why, parent.why.findIndex(pick));
      return [faultOf({ ...taken, step }) ?? 'Accepted'];
    });
    expect(faults.length).toBeGreaterThan(3);
    return [...new Set(faults.map((fault) => fault.split(':')[0]))];
  }

  it('a split that leaves a case out', () => {
    expect(faultsAfter(withSplits, isSplit, (lines) => lines.pop())).toEqual(['A case is missing']);
  });

  it('a list that leaves out its sets or addresses', () => {
    const isList = ({ claim }) =>
      claim.kind === 'follows' && ['set', 'names'].includes(claim.says.type) && claim.says.among.length > 1;
    const empty = (lines, index) => (lines[index].claim.says.among = []);
    expect(
      faultsAfter(ofCages.filter(({ step }) => step.technique === 'cage-sets').slice(0, 20), isList, empty),
    ).toEqual(['Does not follow']);
  });

  it('a leaf that the board does not show', () => {
    const isLeaf = ({ claim }) => claim.kind === 'board' && claim.says.type === 'nowhere';
    const overclaim = (lines, index) => (lines[index].claim.says.digits = 511);
    expect(faultsAfter(withCases, isLeaf, overclaim)).toEqual(['Not on the board']);
  });

  it('a standing fact that does not hold', () => {
    const isTens = ({ claim }) => claim.kind === 'standing';
    const onlyOnes = (lines, index) => (lines[index].claim.says.among = [1]);
    expect(
      faultsAfter(
        reasoned.filter(({ step }) => !step.trail),
        isTens,
        onlyOnes,
      ),
    ).toEqual(['Not a standing fact']);
  });

  it('a step that leans on what it does not cite', () => {
    const singles = reasoned.filter(({ step }) => step.technique === 'hidden-single').slice(0, 10);
    const isLeaf = ({ claim }) => claim.kind === 'board';
    expect(faultsAfter(singles, isLeaf, (lines, index) => lines.splice(index, 1))).toEqual([
      'Does not follow',
    ]);
  });

  it('a move that writes more than was proved, and a wrong count of cases', () => {
    const [taken] = withCases;
    const cell = taken.before.digits.lastIndexOf(0);
    const move = [...taken.step.move, { layer: 'digits', cell, value: 5 }];
    expect(faultOf({ ...taken, step: { ...taken.step, move } })).toMatch(/which it has not proved/);
    expect(faultOf({ ...taken, step: { ...taken.step, cases: 1 } })).toMatch(/^It miscounts/);
  });
});

it('a killer cage that would take both digits of its neighbour’s pair is a case of two clues', () => {
  const puzzle = puzzleOf(
    { kind: 'killer', cells: cells('r1c1 r1c2 r1c3'), sum: 10 },
    { kind: 'killer', cells: cells('r1c4 r1c5'), sum: 5 },
  );
  const k = knowledgeOf(puzzle, after(puzzle));
  const competing = searchesOn(k)
    .flatMap(({ run }) => finish(run(() => false)))
    .find(({ technique }) => technique === 'two-clues');
  const step = present(k, after(puzzle), competing, find(k, { finder: competing, site: 0 }));
  expect(step.eliminate).toContainEqual({ cell: at('r1c1'), digit: 7 });
  expect(faultIn(puzzle, after(puzzle), step, step.move)).toBeUndefined();
});

it('the checker accepts the proofs about every other kind of clue', () => {
  expect(ofClues.map(faultOf).filter(Boolean)).toEqual([]);
  expect(new Set(ofClues.map(({ step }) => step.technique))).toEqual(
    new Set(clueDeductions.map(({ technique }) => technique)),
  );
});

describe('the standing facts', () => {
  it('are those of the board', () => {
    const texts = (side) => standingFacts(sudokuBoard(side)).map(({ text }) => text);
    expect(texts(9)).toEqual([
      'Every pigeon cage holds a 1 or a 2.',
      'A pigeon cage can only sum to 12–19, 21, 23, 24 or 25.',
      'No cage can point at a cell of the main diagonal, nor at r1c2, r1c3, r2c1 or r3c1.',
    ]);
    expect(texts(6).slice(0, 2)).toEqual([
      'Every pigeon cage holds a 1.',
      'A pigeon cage can only sum to 12–16.',
    ]);
    expect(texts(4)).toEqual([]);
  });

  it('give a reason for every cell that cannot be named', () => {
    const { lit, why } = standingFacts(sudokuBoard()).find(({ id }) => id === 'unnamed');
    expect(why.flatMap((reason) => reason.lit.cells).sort()).toEqual(lit.cells.toSorted());
    expect(why.at(-1)).toEqual({
      text: 'A cage that names r1c3 or r3c1 can only spell 24 or 25, and would then sum to 10 or 11, which no cage can.',
      lit: { cells: [at('r1c3'), at('r3c1')], cages: [] },
    });
  });
});

describe('a proof about hidden cages', () => {
  const hidden = (size, ...cages) => ({
    kind: 'shapes',
    size,
    free: [],
    cages: cages.map(([clue, sum]) => ({ clue: at(clue), known: [at(clue)], sum })),
  });

  it('cites the digit of a cell that the cage took on the way', () => {
    const puzzle = puzzleOf(hidden(4, ['r3c3', 11]));
    const steps = offered('no-shape', puzzle, after(puzzle, enter('r3c4=5 r3c5=8 r4c3=5 r4c4=9 r5c4=4')));
    expect(steps.some(({ step }) => step.text.includes('r3c6'))).toBe(true);
    expect(steps.map(faultOf).filter(Boolean)).toEqual([]);
  });

  it('says that two cages cannot share a cell where both could have one of a pair', () => {
    // One cage needs a 1 in r2c2. The other is 14 or 23, and can reach that cell too.
    const rule = { ...hidden(2, ['r1c2', 5], ['r2c1', 4]), free: cells('r3c1') };
    const puzzle = puzzleOf(rule);
    const steps = offered('shared-pair', puzzle, after(puzzle, enter('r2c1=3')));
    expect(steps.some(({ step }) => step.why.at(-1).text.includes('do not overlap'))).toBe(true);
    expect(steps.map(faultOf).filter(Boolean)).toEqual([]);
  });
});
