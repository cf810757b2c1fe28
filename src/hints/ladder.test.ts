import { describe, expect, it } from 'vitest';
import { CLUE_KINDS } from '../kinds/registry';
import { startPosition } from '../puzzle/position';
import { cluePuzzle, clueSample } from '../testing/random-clues';
import { randomPuzzle } from '../testing/random-puzzle';
import { after, cells, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { seededRandom } from '../util/random';
import { DEAD_ENDS, LADDER } from './deductions';
import { knowledgeOf, learn } from './knowledge/learn';
import { conclusionKey, opposite } from './knowledge/statement';
import { deadEnd, find, ladderUpTo, scan, sweep } from './ladder';
import { ANY } from './proof/deduction';
import { suppositionsOf } from './suppositions';
import { fillingsOf } from './tables/fillings';

const DEDUCTIONS = ladderUpTo('hard');

function withNoCache(k) {
  const fresh = k.copy();
  fresh.fillings.fill(undefined);
  return fresh;
}

function unvisited(k, finder) {
  const visited = new Set();
  finish(scan(k.copy(), finder, (site) => visited.add(site) && 'open'));
  return range(finder.sites(k)).filter((site) => !visited.has(site));
}

/** Guesses, rightly or wrongly, and follows up each guess with some deductions. Counts the sites that were left out. */
function guessAlong(seed, puzzle) {
  const random = seededRandom(seed);
  const k = knowledgeOf(puzzle, startPosition(puzzle));
  let skipped = 0;
  for (let guesses = 0; guesses < 8 && !deadEnd(k); guesses++) {
    for (const deduction of DEDUCTIONS) if (random.below(4) && !deadEnd(k)) finish(sweep(k, deduction));
    const choices = deadEnd(k) ? [] : suppositionsOf(k, (among) => among <= 16);
    if (!choices.length) break;
    const supposed = random.pick(choices);
    learn(k, [random.below(2) ? supposed : opposite(supposed)]);

    const fresh = withNoCache(k);
    const setsOn = (own) => k.cages.map((cage) => cage.repeats || fillingsOf(own, cage).sets.join());
    expect(setsOn(k)).toEqual(setsOn(fresh));
    const missed = (deadEnd(fresh) ? DEAD_ENDS : [...DEDUCTIONS, ...DEAD_ENDS]).flatMap((finder) => {
      const sites = unvisited(k, finder);
      skipped += sites.length;
      const finds = (site) =>
        finder.technique ? find(fresh, { finder, site }) : finder.at(fresh, site, ANY);
      return sites.filter(finds).map((site) => `${finder.technique ?? 'a dead end'} at ${site}`);
    });
    expect(missed, `seed ${seed}`).toEqual([]);
  }
  return skipped;
}

describe('a scan leaves out only sites that have nothing to find', { timeout: 60_000 }, () => {
  it('with cages', { timeout: 90_000 }, () => {
    const skipped = range(100).map((seed) =>
      guessAlong(seed, randomPuzzle(seed, { full: true, blanks: 56 + (seed % 20) }).puzzle),
    );
    expect(skipped.filter(Boolean).length).toBeGreaterThan(80);
  });

  it('with every kind of clue', () => {
    const skipped = CLUE_KINDS.flatMap((kind, seed) => {
      const sample = clueSample(seed, kind);
      return sample ? guessAlong(seed, cluePuzzle(sample.board, sample.rules)) : [];
    });
    expect(skipped.filter(Boolean).length).toBeGreaterThan(30);
  });
});

describe('a deduction that has several things to say of one place', () => {
  const puzzle = puzzleOf(
    { kind: 'arrow', circle: cells('r2c1'), cells: cells('r1c1 r1c2 r1c3') },
    { kind: 'whispers', cells: cells('r5c4 r5c5 r5c6'), value: 5 },
    { kind: 'renban', cells: cells('r9c1 r9c2 r9c3 r9c4 r9c5 r9c6') },
  );
  const k = knowledgeOf(puzzle, after(puzzle));

  it.each(['clue-pair', 'clue-sum', 'clue-cases', 'clue-neighbours', 'clue-needs'])(
    'gives a later one of %s when that is wanted, so that a plan need not keep the first',
    (technique) => {
      const finder = LADDER.findLast((own) => own.technique === technique);
      const hasAnother = (site) => {
        const first = find(k, { finder, site })?.conclusions.map(conclusionKey);
        return !!first && !!find(k, { finder, site }, (own) => !first.includes(conclusionKey(own)));
      };
      expect(range(finder.sites(k)).some(hasAnother)).toBe(true);
    },
  );
});
