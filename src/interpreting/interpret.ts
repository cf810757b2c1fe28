// Reads rules from a puzzle's drawings and prose, where its answer and a count of solutions bear them out.
import { inForce } from '../checking/in-force';
import { takingMeanings, withChoices } from '../puzzle/choices';
import { READING } from '../drawings/formula-senses';
import { motifsOf } from '../drawings/motifs';
import type { Digit } from '../grid/digits';
import { isClue, type Rule } from '../kinds/registry';
import { mayKeep } from '../problem/answer';
import { ruleKey } from '../puzzle/meanings';
import type { Meaning, Puzzle } from '../puzzle/puzzle';
import { fullAnswer, keepsAnswer } from '../puzzle/solution';
import { search } from '../solver/search';
import { pausedEvery, type Job } from '../util/job';
import { chanceOf, decoysOf } from './evidence';
import { motifGuesses, proseGuesses, type Guess } from './guesses';
import { ruleSentences } from '../prose/subjects';
import { recent, remembered } from '../util/remember';
import type { Problem } from '../puzzle/problem';

/** For one count, and for all of a puzzle's. A budget in nodes reads a puzzle alike on every machine. */
const NODES_A_COUNT = 20_000;
const NODES_IN_ALL = 60_000;
const MOST_COUNTS = 24;

const MOST_MOTIFS = 60;
const MOST_RULES = 400;

/** So much drawing is no set of rules. */
const isPicture = (puzzle: Puzzle): boolean =>
  (puzzle.drawings?.length ?? 0) > 3 * MOST_RULES || motifsOf(puzzle).length > MOST_MOTIFS;

/**
 * The most luck that a guess may need: to be tried first; the same for a formula, of which many are tried; and to
 * outweigh a sentence that was not understood.
 */
const LUCK_IF_LIKELY = 0.3;
const LUCK_IF_FORMULA = 0.03;
const LUCK_IF_DISPUTED = 0.002;

const isFormula = ({ meaning }: Guess): boolean => meaning.rules[0].kind === 'formula';

type Weighed = Guess & { likely: boolean };

type Count = 'none' | 'one' | 'several' | 'unknown';
type Counter = (guesses: Guess[]) => Job<Count>;

const takingAll = remembered((puzzle: Puzzle) =>
  recent(50, (_, meanings: Meaning[]) => withChoices(puzzle, takingMeanings(puzzle, meanings))),
);

/** The same puzzle for the same guesses, so that its words are held against its rules only once. */
function taking(puzzle: Puzzle, guesses: Guess[]): Puzzle {
  const meanings = guesses.map(({ meaning }) => meaning);
  return meanings.length ? takingAll(puzzle)(JSON.stringify(meanings), meanings) : puzzle;
}

function counterFor(puzzle: Puzzle): Counter {
  const left = { nodes: NODES_IN_ALL, counts: MOST_COUNTS };
  const known = new Map<Problem, Count>();
  function* countOf(problem: Problem): Job<Count> {
    left.counts--;
    const { solutions, gaveUp, nodes } = yield* search(problem, {
      maxNodes: Math.min(NODES_A_COUNT, left.nodes),
    });
    left.nodes -= nodes;
    if (solutions.length > 1) return 'several';
    if (gaveUp) return 'unknown';
    return solutions.length && keepsAnswer(problem, solutions[0].digits) ? 'one' : 'none';
  }
  return function* (guesses) {
    // Nothing more can be borne out, so no further guess is worth following up.
    if (left.nodes <= 0 || left.counts <= 0) return 'none';
    yield { doing: READING, done: 0 };
    const problem = inForce(taking(puzzle, guesses));
    if (!known.has(problem)) known.set(problem, yield* countOf(problem));
    return known.get(problem)!;
  };
}

/** The prose's rules for the whole grid, given these drawings, less those that one of them shows. */
function* spokenBeside(puzzle: Puzzle, drawn: Guess[]): Job<Guess[]> {
  const shown = new Set(drawn.flatMap(({ meaning }) => meaning.rules.map(ruleKey)));
  const spoken = yield* proseGuesses(taking(puzzle, drawn));
  return spoken.filter(({ meaning }) => !shown.has(ruleKey(meaning.rules[0])));
}

/** Every guess must be true of the answer. Any but the plainest is taken only if one solution then remains. */
function* byAnswer(puzzle: Puzzle, answer: Digit[], count: Counter): Job<Guess[]> {
  const { board } = puzzle;
  const all = yield* motifGuesses(puzzle);
  const decoys = all.some(({ length }) => length) ? decoysOf(board, answer) : [];
  function* weighed(guess: Guess): Job<Weighed[]> {
    const { rules, sentence } = guess.meaning;
    if (!(yield* pausedEvery(READING, rules, (rule) => mayKeep(rule, answer, board)))) return [];
    const most = guess.disputed ? LUCK_IF_DISPUTED : isFormula(guess) ? LUCK_IF_FORMULA : LUCK_IF_LIKELY;
    const likely = (guess.plain && !!sentence) || (yield* chanceOf(rules, decoys, board, most)) < most;
    return guess.disputed && !likely ? [] : [{ ...guess, likely }];
  }
  const motifs = all.map((): Weighed[] => []);
  for (const [n, guesses] of all.entries())
    for (const guess of guesses) motifs[n].push(...(yield* weighed(guess)));
  const drawn = motifs.flatMap((guesses) => guesses.find(({ likely }) => likely) ?? []);
  const bolder = motifs.flatMap((guesses) =>
    guesses
      .filter((guess) => !drawn.includes(guess))
      // One motif cannot be cages of two sorts.
      .filter(
        (guess) =>
          isClue(guess.meaning.rules[0]) ||
          guess === guesses.find(({ meaning }) => !isClue(meaning.rules[0])),
      )
      .slice(0, 2),
  );
  const isKept = recent(100, (_, rule: Rule) => mayKeep(rule, answer, board));
  function* withSpoken(shown: Guess[]): Job<Guess[]> {
    const spoken: Guess[] = [];
    for (const guess of yield* spokenBeside(puzzle, shown)) {
      const { rules } = taking(puzzle, [...shown, guess]).meanings!.at(-1)!;
      if (yield* pausedEvery(READING, rules, (rule) => isKept(ruleKey(rule), rule))) spoken.push(guess);
    }
    return [...shown, ...spoken];
  }
  const likely = yield* withSpoken(drawn);
  if (likely.every((guess) => guess.plain) && !bolder.length) return likely;
  const isSettled = (yield* count(likely)) === 'one';
  const plain = drawn.filter((guess) => guess.plain);
  if (!isSettled && (!bolder.length || (yield* count(yield* withSpoken([...drawn, ...bolder]))) !== 'one'))
    return (yield* withSpoken(plain)).filter((guess) => guess.plain);
  const added = isSettled ? [] : bolder;
  let needed: Guess[] = [...drawn, ...added];
  // A loosely worded formula may be a misreading too, if it did not settle the grid or has no drawing of its own.
  const loose = drawn.filter((each) => isFormula(each) && !each.plain && !(isSettled && each.meaning.motif));
  for (const guess of [...loose, ...added].toReversed()) {
    const rest = needed.filter((other) => other !== guess);
    if ((yield* count(yield* withSpoken(rest))) === 'one') needed = rest;
  }
  return yield* withSpoken(needed);
}

/** With no answer, guesses are taken only where a sentence says them, and they leave exactly one solution. */
function* byCount(puzzle: Puzzle, count: Counter): Job<Guess[]> {
  const motifs = (yield* motifGuesses(puzzle))
    .map((guesses) => guesses.filter(({ meaning }) => meaning.sentence))
    // Five of each: the kinds that say a little of a cage must not crowd out a formula that says it all.
    .map((said) =>
      said.filter(
        (guess, n) => said.slice(0, n).filter((each) => isFormula(each) === isFormula(guess)).length < 5,
      ),
    )
    .filter(({ length }) => length);
  const likeliest = motifs.map(([guess]) => guess);
  const spoken = yield* spokenBeside(puzzle, likeliest);
  if (!likeliest.length && !spoken.length) return [];
  const stated = [...likeliest, ...spoken].filter(({ plain }) => plain);
  if (stated.length && (yield* count(stated)) === 'one') return stated;
  const asStated = yield* count([]);
  if (asStated === 'one' || asStated === 'none') return [];
  const additions = [...spoken.map((guess) => [guess]), ...(spoken.length > 1 ? [spoken] : [])];

  /** Gives each motif that is left its likeliest guess that leaves any solution, and goes back if several then remain. */
  function* completed(drawn: Guess[], found: Count): Job<Guess[] | undefined> {
    const guesses = motifs.at(drawn.length);
    if (!guesses && found === 'one') return drawn;
    // Another sentence may give the same drawing a second rule.
    const seconds = drawn.flatMap(({ meaning: { sentence } }, n) =>
      motifs[n]
        .filter(({ meaning }) => meaning.sentence !== sentence && isClue(meaning.rules[0]))
        .slice(0, 2),
    );
    for (const more of guesses?.map((guess) => [guess]) ?? [
      ...additions,
      ...seconds.map((guess) => [guess]),
    ]) {
      const now = yield* count([...drawn, ...more]);
      const whole = guesses && now !== 'none' && (yield* completed([...drawn, ...more], now));
      if (whole || (!guesses && now === 'one')) return whole || [...drawn, ...more];
    }
    return undefined;
  }
  if (motifs.length > 1 && (yield* count(likeliest)) === 'one') return likeliest;
  return (yield* completed([], asStated)) ?? [];
}

/** The puzzle with the meanings that could be borne out. One that has been through this already is left alone. */
export function* interpret(puzzle: Puzzle): Job<Puzzle> {
  if (puzzle.meanings || puzzle.setHere || isPicture(puzzle)) return puzzle;
  if (!puzzle.drawings && !ruleSentences(puzzle).length) return puzzle;
  const count = counterFor(puzzle);
  const answer = fullAnswer(inForce(puzzle));
  const guesses = yield* answer ? byAnswer(puzzle, answer, count) : byCount(puzzle, count);
  const rules = guesses.flatMap(({ meaning }) => meaning.rules);
  return puzzle.rules.length + rules.length > MOST_RULES ? puzzle : taking(puzzle, guesses);
}
