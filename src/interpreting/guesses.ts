// The meanings that a puzzle's drawings and prose might have. Each has a sentence that says it, or its usual picture.
import { colourNames } from '../drawings/colour-names';
import type { Outline } from '../drawings/figures';
import { READING } from '../drawings/formula-senses';
import { isShadeOf, motifsIn, motifsOf, type Motif } from '../drawings/motifs';
import { sensesOf, type Sense } from '../drawings/senses';
import { clueOf, isClue, kindOf, togglesOn, type Rule } from '../kinds/registry';
import type { Sentence } from '../prose/sentences';
import { ruleSentences, stancesOn, subjectOf } from '../prose/subjects';
import { cluePictures } from '../puzzle/clues';
import { meantClues, ruleKey } from '../puzzle/meanings';
import type { Meaning, Puzzle } from '../puzzle/puzzle';
import { pausedMap, type Job } from '../util/job';
import { formulaGuesses, numbersIn, rewordedGuesses } from './formula-guesses';
import { reviewOf } from '../problem/review';

export interface Guess {
  meaning: Meaning;
  /** So much speaks for it that it may stand without a count. */
  plain: boolean;
  /** A sentence that was not understood speaks of its drawing, and none says it. */
  disputed: boolean;
  /** Only its order among a motif's guesses matters. */
  weight: number;
}

/** Figures that many rules share, so that only their colour tells which is usual. */
const TOLD_BY_COLOUR: Outline[] = ['line', 'ended-line', 'shade', 'circle', 'square', 'dot'];

/** How nearly our own picture of the rule is the setter's: 0, 1 for its outline, or 2 for its usual picture. */
function likeness({ board }: Puzzle, motif: Motif, { rules }: Sense): number {
  if (!isClue(rules[0]) || motif.outline === 'other') return 2;
  const ours = motifsIn(board, cluePictures({ board, rules: rules.slice(0, 1) })[0]);
  const alike = ours.filter(({ outline }) => outline === motif.outline);
  if (!alike.length) return 0;
  const sameColour = alike.some(({ colour }) => colourNames(colour)[0] === colourNames(motif.colour)[0]);
  return sameColour ? 2 : TOLD_BY_COLOUR.includes(motif.outline) ? 1 : 1.9;
}

function guessOf(puzzle: Puzzle, sentences: Sentence[], motif: Motif, sense: Sense): Guess[] {
  const subjects = new Map(
    sense.rules.map((rule) => subjectOf(puzzle, rule, motif)).map((each) => [JSON.stringify(each), each]),
  );
  const all = [...subjects.values()].map((subject) => stancesOn(sentences, subject));
  // "Digits do not repeat in cages" states a killer cage, but not if another rule is given for its number.
  if (sense.rules.some((rule) => !isClue(rule) && rule.sum) && all.some((each) => each.differs)) return [];
  const states = all.find((each) => each.states)?.states;
  const sentence = states ?? all.find((each) => each.says)?.says;
  const alike = likeness(puzzle, motif, sense);
  if (all.some((each) => !each.states && (each.denies ?? each.differs)) || (!sentence && alike < 1.5))
    return [];
  return [
    {
      meaning: { motif: motif.key, rules: sense.rules, ...(sentence && { sentence }) },
      plain: !!states || (!sentences.length && alike === 2),
      disputed: !sentence && all.some((each) => each.mentions ?? each.alters),
      weight: (states ? 5 : sentence ? 3 : 0) + alike,
    },
  ];
}

/** For each motif, weightiest first. */
export function* motifGuesses(puzzle: Puzzle): Job<Guess[][]> {
  const sentences = ruleSentences(puzzle);
  const texts = sentences.map(({ text }) => text);
  const stated = new Set(puzzle.rules.map(ruleKey));
  const numbers = numbersIn(sentences);
  function* guessesAt(motif: Motif): Job<Guess[]> {
    const typings = ['line', 'ended-line', 'dot'].includes(motif.outline) ? ['', ...numbers] : [''];
    const [unnumbered, ...numbered] = yield* pausedMap(READING, typings, (typed) =>
      sensesOf(puzzle.board, motif, typed).flatMap((sense) => guessOf(puzzle, sentences, motif, sense)),
    );
    // A number that was meant for another rule may leave this one with nothing to forbid.
    const forbids = (rule: Rule) => kindOf(rule).constraints(rule, puzzle.board).length > 0;
    const ofKinds = [
      ...unnumbered,
      ...numbered.flat().filter(({ meaning }) => meaning.sentence && meaning.rules.some(forbids)),
    ];
    const isTaken = ({ plain, meaning }: Guess) =>
      !plain && ofKinds.some((each) => each.plain && each.meaning.sentence === meaning.sentence);
    const isBare = motif.outline === 'other' || motifsOf(puzzle).some((other) => isShadeOf(motif, other));
    const formulas = isBare ? [] : yield* formulaGuesses(puzzle, sentences, texts, motif);
    const all = [...ofKinds, ...formulas.filter((guess) => !isTaken(guess))].sort(
      (a, b) => b.weight - a.weight,
    );
    const keys = all.map(({ meaning }) => JSON.stringify(meaning.rules));
    const isSaid = all.some(({ plain, meaning }) => plain && meaning.sentence);
    return all.filter(
      ({ meaning }, n) =>
        keys.indexOf(keys[n]) === n &&
        (meaning.sentence ?? !isSaid) &&
        meaning.rules.every((rule) => isClue(rule) || !stated.has(ruleKey(rule))),
    );
  }
  const drawn: Guess[][] = [];
  for (const motif of motifsOf(puzzle)) drawn.push(yield* guessesAt(motif));
  return [...drawn, ...(yield* rewordedGuesses(puzzle, sentences))];
}

/** The rules for the whole grid that the prose says, and the file does not state. */
export function* proseGuesses(puzzle: Puzzle): Job<Guess[]> {
  const sentences = ruleSentences(puzzle);
  const marks = [...puzzle.rules, ...meantClues(puzzle)].filter(isClue);
  const unstated = togglesOn(puzzle.board)
    .filter(({ kind }) => !puzzle.rules.some((rule) => rule.kind === kind))
    .map((clue) => {
      const fields = kindOf(clue).suitedTo?.(marks);
      return fields ? clueOf(kindOf(clue), fields) : clue;
    });
  const ofKinds = unstated.flatMap((clue) => {
    const { states, says, denies } = stancesOn(sentences, subjectOf(puzzle, clue));
    const sentence = states ?? (denies ? undefined : says);
    return sentence
      ? { meaning: { rules: [clue], sentence }, plain: !!states, disputed: false, weight: 0 }
      : [];
  });
  const stated = ofKinds.filter(({ plain }) => plain).map(({ meaning }) => meaning.sentence);
  const open = reviewOf(puzzle).doubted.filter((sentence) => !stated.includes(sentence));
  return [...ofKinds, ...(yield* formulaGuesses(puzzle, sentences, open))];
}
