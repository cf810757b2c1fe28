import { describe, expect, it } from 'vitest';
import { setOf } from '../grid/digits';
import { clueName } from '../puzzle/clues';
import { alike } from '../puzzle/colouring';
import { faultIn } from '../testing/proofs/check';
import { offeredStep } from '../testing/proofs/offered';
import { after, at, cells, note, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { anyBreakIns, searchesOn } from './break-in';
import { LADDER } from './deductions';
import { knowledgeOf } from './knowledge/learn';
import { cellOf } from './knowledge/statement';
import { find } from './ladder';
import { present } from './present';
import { partSaid } from './tallies/equation';
import { seeingPart } from './tallies/parts';
import { ruleClues } from './ways/clues';

const killer = (sum, names) => ({ kind: 'killer', cells: cells(names), sum });
const arrow = (circle, names) => ({ kind: 'arrow', circle: cells(circle), cells: cells(names) });
const clue = (kind, names, value) => ({ kind, cells: cells(names), value });

const marks = (list) =>
  list.split(' ').map((entry) => {
    const [name, digits] = entry.split('=');
    return { layer: 'centre', cell: at(name), value: setOf(Array.from(digits, Number)) };
  });

const sameParity = (names) =>
  note(
    ...cells(names)
      .slice(1)
      .map((cell) => alike(cells(names)[0], cell, 'parity', true)),
  );

const linesOf = (lines = []) => lines.flatMap((line) => [line, ...linesOf(line.why)]);

const lineWhere = (step, test) => linesOf(step.why).find(({ claim }) => test(claim));

// Ways to doctor a proof.
const overstateLimit = (step) =>
  lineWhere(
    step,
    ({ says, by }) => says?.type === 'total' && says.among.length > 1 && by.rule !== 'addition',
  ).claim.says.among.shift();
const dropTerm = (step) => lineWhere(step, ({ by }) => by?.totals?.length > 1).claim.by.totals.pop();
const dropCase = (step) =>
  step.why.splice(
    step.why.findLastIndex(({ claim }) => claim.kind === 'case'),
    1,
  );
const dropLink = (step) => lineWhere(step, ({ kind }) => kind === 'suppose').why.splice(0, 1);
const dropColours = (step) =>
  step.why.splice(
    step.why.findIndex(({ claim }) => JSON.stringify(claim).includes('alike')),
    1,
  );
const dropFirstLine = (step) => step.why.shift();
const flipNote = (step) =>
  (lineWhere(step, ({ says }) => says?.type === 'alike').claim.says = alike(
    at('r4c4'),
    at('r4c5'),
    'half',
    true,
  ));

const SAMPLES = {
  'clue-sums': {
    rules: [arrow('r3c1', 'r4c1 r4c2 r4c3'), arrow('r3c9', 'r4c9 r4c8')],
    moves: [marks('r3c1=6789 r3c9=3456789 r4c1=123456 r4c2=123456 r4c3=123456 r4c8=12345678 r4c9=12345678')],
    gist: 'r3c1 and r3c9 add up to at most 17 (8 + 9), since they differ.',
    doctor: overstateLimit,
  },
  'house-sums': {
    rules: [arrow('r5c1', 'r5c2 r5c3'), arrow('r5c9', 'r5c8 r5c7')],
    moves: [marks('r5c4=12346 r5c5=12346 r5c6=12346')],
    gist: 'Row 5 adds up to 45.',
    doctor: overstateLimit,
  },
  'set-equivalence': {
    rules: [
      killer(24, 'r1c4 r1c5 r1c6 r1c7 r1c8'),
      killer(14, 'r2c1 r2c2 r3c1'),
      killer(17, 'r2c3 r3c2 r3c3'),
    ],
    gist: 'Set row 1 against box 1: the shaded cells hold the same digits as the striped cells. With cages A, B and C counted, r1c9 is 7.',
    doctor: dropTerm,
  },
  counting: {
    rules: [clue('renban', 'r2c2 r1c2 r1c3 r1c4 r2c4'), clue('renban', 'r2c6 r1c6 r1c7 r1c8 r2c8')],
    gist: 'Rows 1 and 2 hold two 5s.',
    doctor: overstateLimit,
  },
  chain: {
    rules: [clue('xv', 'r1c1 r2c1', 10)],
    moves: [marks('r1c1=16 r2c1=49 r1c7=69')],
    gist: 'If r1c1 is 6, then r1c7 is 9. Either way,',
    doctor: dropCase,
  },
  'two-clues': {
    rules: [killer(6, 'r5c2 r5c3'), clue('xv', 'r5c7 r5c8', 5)],
    moves: [marks('r5c2=1245 r5c3=1245 r5c7=1234 r5c8=1234')],
    gist: 'r5c2 and r5c3 cannot be 2 or 4',
    doctor: dropLink,
  },
  'seeing-set': {
    rules: [{ kind: 'anti-knight' }],
    moves: [marks('r3c5=789 r5c4=789 r5c6=789')],
    gist: 'they take 7, 8 and 9 between them',
    doctor: dropFirstLine,
  },
  'colour-clue': {
    rules: [clue('whispers', 'r4c4 r4c5 r4c6', 5)],
    gist: 'r4c4 and r4c6 are both low or both high, and r4c5 is the opposite',
    doctor: flipNote,
  },
  'colour-digits': {
    rules: [],
    moves: [sameParity('r1c1 r5c5'), marks('r1c1=13 r5c5=234')],
    gist: 'So r5c5 is 3.',
    doctor: dropColours,
  },
  'colour-count': {
    rules: [],
    moves: [sameParity('r5c1 r5c3 r5c5 r5c7 r5c9')],
    gist: 'If r5c1 is even, then row 5 has too few odd digits.',
    doctor: dropColours,
  },
  remainders: {
    rules: [killer(15, 'r4c4 r4c5 r4c6')],
    moves: [sameParity('r4c4 r4c6')],
    gist: 'r4c5 is odd',
    doctor: dropColours,
  },
  'same-digit': {
    rules: [{ kind: 'anti-knight' }],
    moves: [marks('r3c3=12 r1c5=89 r1c6=89 r2c4=89')],
    gist: 'Box 2 has the digit of r3c3 somewhere, and only r2c6 can take it.',
    doctor: dropFirstLine,
  },
};

describe.each(Object.entries(SAMPLES))('%s', (technique, { rules, moves = [], gist, doctor }) => {
  it('finds its sample, and the checker confirms the proof but refuses it doctored', () => {
    const puzzle = puzzleOf(...rules);
    const position = after(puzzle, ...moves);
    const k = knowledgeOf(puzzle, position);
    const isOwn = (finder) => finder.technique === technique;
    const finders = LADDER.some(isOwn)
      ? LADDER
      : searchesOn(k).flatMap(({ run }) => finish(run(() => false)));
    const [[finder, finding]] = finders
      .filter(isOwn)
      .flatMap((own) => range(own.sites(k)).map((site) => [own, find(k, { finder: own, site })]))
      .filter(([, found]) => found);
    const step = present(k, position, finder, finding);
    expect(step.text).toContain(gist);
    expect(faultIn(puzzle, position, step, step.move)).toBeUndefined();
    const doctored = JSON.parse(JSON.stringify(step));
    doctor(doctored);
    expect(faultIn(puzzle, position, doctored, step.move)).toMatch(
      /follow|missing|does not end|Not impossible/,
    );
  });
});

it('tries together the digits of a cell that fail in one place, with a proof for each', () => {
  const puzzle = puzzleOf(clue('xv', 'r4c1 r1c1', 10));
  const low = 'r2c4 r2c5 r2c6 r3c4 r3c5 r3c6'.split(' ').map((name) => `${name}=1234567`);
  const position = after(puzzle, marks(`r4c1=124 ${low.join(' ')}`));
  const k = knowledgeOf(puzzle, position);
  const step = finish(anyBreakIns(k))
    .map((finder) => present(k, position, finder, find(k, { finder, site: 0 })))
    .find(({ text }) => /^Try [^.]* r4c1/.test(text));
  expect(step.text).toBe(
    'Try 1 and 2 in r4c1. Through the XV sum at r4c1, each leaves box 2 a digit that has no place. So r4c1 cannot be 1 or 2.',
  );
  expect(faultIn(puzzle, position, step, step.move)).toBeUndefined();
  dropLink(step);
  expect(faultIn(puzzle, position, step, step.move)).toBeDefined();
});

describe('two arrows that lie in one row', () => {
  const puzzle = puzzleOf(arrow('r6c1', 'r7c1 r7c2 r7c3'), arrow('r6c9', 'r7c9 r7c8'));
  const position = after(puzzle);
  const k = knowledgeOf(puzzle, position);
  const stepsBy = (found, wanted?) =>
    found.flatMap((finder) => {
      const finding = find(k, { finder, site: 0 }, wanted);
      return finding ? present(k, position, finder, finding) : [];
    });

  it('are first added up, in one argument for the rest of the row', () => {
    const step = stepsBy(finish(anyBreakIns(k))).find(({ text }) => text.startsWith('Row 7 adds up to 45.'));
    expect(step.text).toContain('r7c4, r7c5, r7c6 and r7c7 cannot be 1, 2 or 3');
    expect(faultIn(puzzle, position, step, step.move)).toBeUndefined();
  });

  it('compete in a proof of only what is concluded, which is told once for all the cells', () => {
    const competing = searchesOn(k)
      .flatMap(({ run }) => finish(run(() => false)))
      .filter(({ technique }) => technique === 'two-clues');
    const [step] = stepsBy(competing, (own) => ['r7c4', 'r7c5'].map(at).includes(cellOf(own)));
    expect(step.why.map(({ text }) => text)).toEqual([
      'Suppose that r7c4 or r7c5 is 1.',
      'So r7c4 and r7c5 cannot be 1.',
    ]);
    expect(faultIn(puzzle, position, step, step.move)).toBeUndefined();
  });
});

it('tells apart two clues that begin at one cell', () => {
  const puzzle = puzzleOf(arrow('r5c5', 'r5c6 r5c7'), arrow('r5c5', 'r6c5 r7c5'), arrow('r1c1', 'r1c2 r1c3'));
  expect(puzzle.rules.map((own) => clueName(puzzle, own))).toEqual([
    'the arrow from r5c5 to r5c7',
    'the arrow from r5c5 to r7c5',
    'the arrow at r1c1',
  ]);
});

it('the checker confirms a step that places one digit twice, in sight of the same marks', () => {
  const puzzle = puzzleOf();
  const position = after(puzzle, sameParity('r1c1 r4c5 r5c8'), marks('r1c1=24 r4c5=78 r5c8=78 r5c5=358'));
  expect(offeredStep('colour-digits', puzzle, position).place.map(({ digit }) => digit)).toEqual([8, 8]);
});

it('a sum over part of a clue names its cells, and does not pass for the whole', () => {
  const puzzle = puzzleOf(clue('thermometer', 'r1c1 r1c2 r1c3'));
  const k = knowledgeOf(puzzle, after(puzzle));
  const [{ whole, parts }] = ruleClues(k);
  const textOf = (own) => {
    const part = { ...seeingPart(own.cells), clue: own };
    return partSaid(k, undefined, { part, times: 1, limit: 3, isExact: false }).line.text;
  };
  expect(textOf(parts[0])).toBe('The thermometer at r1c1 means that r1c1 and r1c2 add up to at least 3.');
  expect(textOf(whole)).toBe('The thermometer at r1c1 adds up to at least 3.');
});
