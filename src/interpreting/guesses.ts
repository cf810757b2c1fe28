// The meanings that a puzzle's drawings and prose might have, each with how much speaks for it.
import { colourNames } from '../drawings/colour-names';
import type { Outline } from '../drawings/figures';
import { motifsIn, motifsOf, type Motif } from '../drawings/motifs';
import { sensesOf, type Sense } from '../drawings/senses';
import { CLUE_KINDS, clueOf, isClue } from '../kinds/registry';
import { cluePictures } from '../puzzle/clues';
import { ruleKey } from '../puzzle/meanings';
import type { Meaning, Puzzle } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import { colourAgreement, denies, digitsNamed, namesKind, sentencesOf, speaksOf } from './prose';

export interface Guess {
  meaning: Meaning;
  /** A sentence speaks of this kind, or the motif is drawn just as this kind usually is. */
  suggested: boolean;
  /** The sentence and the picture agree so well that it may stand without a count. */
  plain: boolean;
  /** From the sentence, the colour and the outline. Only its order among a motif's guesses matters. */
  weight: number;
}

/** What a sentence calls a figure of each outline. */
const NOUNS: Record<Outline, RegExp> = {
  line: /line|loop|path|snake/i,
  'bulb-line': /thermo|bulb/i,
  'ended-line': /line|double.arrow/i,
  arrow: /arrow/i,
  shade: /shaded|colou?red|cells|region|area|highlight/i,
  circle: /circle/i,
  square: /square/i,
  note: /mark|small|candidate/i,
  dot: /dot|circle/i,
  letter: /\b[xv]\b|between/i,
  sign: /sign|symbol|inequalit|arrow/i,
  corner: /circle|quad|corner/i,
  outside: /outside/i,
  diagonal: /diagonal/i,
  cage: /cage/i,
  other: /diagonal/i,
};

/** How nearly our own picture of the rule is the setter's: 0, 1 for its outline, or 2 for its colour too. */
function likeness({ board }: Puzzle, motif: Motif, { rules }: Sense): number {
  if (!isClue(rules[0]) || motif.outline === 'other') return 1;
  const ours = motifsIn(board, cluePictures({ board, rules: rules.slice(0, 1) })[0]);
  const alike = ours.filter(({ outline }) => outline === motif.outline);
  if (!alike.length) return 0;
  return alike.some(({ colour }) => colourNames(colour)[0] === colourNames(motif.colour)[0]) ? 2 : 1;
}

function guessOf(puzzle: Puzzle, motif: Motif, sense: Sense, sentences: string[]): Guess {
  const { kind } = sense.rules[0];
  const fit = (sentence: string) =>
    2 +
    Number(namesKind(sentence, kind)) +
    2 * colourAgreement(sentence, motif.colour) +
    (NOUNS[motif.outline].test(sentence) ? 1 : -1);
  const [sentence] = sentences
    .filter((each) => speaksOf(each, kind) && fit(each) > 0)
    .sort((a, b) => fit(b) - fit(a));
  const alike = likeness(puzzle, motif, sense);
  return {
    meaning: { motif: motif.key, rules: sense.rules, ...(sentence && { sentence }) },
    suggested: sentence ? fit(sentence) + alike > 2 : alike === 2,
    plain: sentence
      ? fit(sentence) + alike * 2 > 6 || (namesKind(sentence, kind) && fit(sentence) > 3)
      : alike === 2 && !sentences.length,
    weight: (sentence ? fit(sentence) : 0) + alike * 1.5,
  };
}

/** For each motif, weightiest first. */
export function motifGuesses(puzzle: Puzzle): Guess[][] {
  const sentences = sentencesOf(puzzle.prose);
  const stated = new Set(puzzle.rules.map(ruleKey));
  return motifsOf(puzzle).map((motif) => {
    const usual = sensesOf(puzzle.board, motif).map((sense) => guessOf(puzzle, motif, sense, sentences));
    // A number that the figures do not show, such as a whisper's, may stand in the sentence.
    const numbered = unique(sentences.flatMap(digitsNamed)).flatMap((typed) => {
      const naming = sentences.filter((sentence) => digitsNamed(sentence).includes(typed));
      const senses = ['line', 'ended-line', 'dot'].includes(motif.outline)
        ? sensesOf(puzzle.board, motif, typed)
        : [];
      return senses
        .map((sense) => guessOf(puzzle, motif, sense, naming))
        .filter(({ meaning }) => meaning.sentence);
    });
    const named = new Set(numbered.map(({ meaning }) => JSON.stringify(meaning.rules)));
    const isUsual = new Set(usual.map(({ meaning }) => JSON.stringify(meaning.rules)));
    const keyOf = ({ meaning }: Guess) => JSON.stringify(meaning.rules);
    return [
      ...usual.map((guess) => (named.has(keyOf(guess)) ? { ...guess, weight: guess.weight + 0.2 } : guess)),
      ...numbered
        .filter((guess) => !isUsual.has(keyOf(guess)))
        .map((guess) => ({ ...guess, weight: guess.weight + (motif.outline === 'dot' ? -0.1 : 0.1) })),
    ]
      .filter(({ meaning }) =>
        meaning.rules.every((rule) => rule.kind !== 'killer' || !stated.has(ruleKey(rule))),
      )
      .sort((a, b) => b.weight - a.weight);
  });
}

/** The rules for the whole grid that the prose speaks of, and the file does not state. */
export function proseGuesses({ board, prose, rules }: Puzzle): Guess[] {
  const sentences = sentencesOf(prose).filter((sentence) => !denies(sentence));
  const toggles = CLUE_KINDS.filter(
    ({ kind, form }) => form.gesture === 'toggle' && !rules.some((rule) => rule.kind === kind),
  );
  return toggles.flatMap((kind) => {
    const sentence = sentences.find((each) => speaksOf(each, kind.kind));
    const clue = clueOf(kind, kind.form.make([], '', board));
    return sentence ? { meaning: { rules: [clue], sentence }, suggested: true, plain: true, weight: 0 } : [];
  });
}
