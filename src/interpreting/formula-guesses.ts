// The ready-made formulas that a sentence says. Having no usual picture, none is tried without one.
import { motifsIn, type Motif } from '../drawings/motifs';
import { formulaSenses, readyMadeFor, unmarkedBy } from '../drawings/formula-senses';
import { adjusted, readyWording, withInputs, type Adjustments } from '../formula/adjusting';
import type { ReadyMade } from '../formula/ready-made';
import { NO_REPEAT, type Wording } from '../kinds/parts/wording';
import { reviewOf } from '../problem/review';
import type { Sentence } from '../prose/sentences';
import { formulaSubject, partsOf, stancesOn } from '../prose/subjects';
import { cluePictures } from '../puzzle/clues';
import type { Puzzle } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import type { Guess } from './guesses';

const MOST_NUMBERS = 12;

/** A number that the figures do not show, such as a whisper's, may stand in a sentence. */
export const numbersIn = (sentences: Sentence[]): string[] =>
  unique(
    sentences
      .flatMap(partsOf)
      .flatMap(({ terms }) => terms.flatMap((term) => /^(?:1:)?(\d\d?)$/.exec(term)?.[1] ?? [])),
  ).slice(0, MOST_NUMBERS);

/** Without a motif, those for the whole grid. One with an empty key stands for rules that the file states. */
export function formulaGuesses(puzzle: Puzzle, sentences: Sentence[], motif?: Motif): Guess[] {
  const stances = (wording: Wording) => stancesOn(sentences, formulaSubject(puzzle, wording, motif));
  const isSaid = (says: string) => {
    const found = motif && stances({ figure: 'label', says: [says] });
    return !!(found?.states ?? found?.says);
  };
  const numbers = numbersIn(sentences).map(Number);
  const distinct = motif?.outline === 'cage' && isSaid(NO_REPEAT);
  const showsNumbers = motif?.figures.every(({ text }) => /\d/.test(text));

  function guessesOf(ready: ReadyMade, way: Adjustments): Guess[] {
    const { states, says, denies } = stances(readyWording(ready, way));
    const sentence = states ?? (denies ? undefined : says);
    const own = sentences.filter(({ text }) => text === sentence);
    const hasNumber =
      way.m === undefined || new RegExp(`\\b${way.m}s?\\b`).test([...numbersIn(own), sentence].join(' '));
    // A word on a line of its own is a label or a list, and says no rule.
    if (!sentence?.includes(' ') || !hasNumber) return [];
    const definition = withInputs(adjusted(ready, way));
    return formulaSenses(puzzle.board, motif, definition, ready.on === 'cell' ? 'cell' : undefined).map(
      (rules) => ({
        meaning: {
          ...(motif?.key && { motif: motif.key }),
          rules: motif && isSaid('all-given') ? [...rules, ...unmarkedBy(puzzle.board, rules)] : rules,
          sentence,
        },
        plain: !!states,
        disputed: false,
        weight: states ? 5 : 3,
      }),
    );
  }

  return readyMadeFor(motif).flatMap((ready) => {
    const takesNumber = /\bn\b/.test(ready.maths) && !showsNumbers;
    return (ready.m ? unique([...numbers, ready.m]) : [undefined]).flatMap((m) =>
      (takesNumber ? unique([...numbers, 3, 4]) : [undefined]).flatMap((n) =>
        guessesOf(ready, { m, n, distinct }),
      ),
    );
  });
}

/** Setters borrow the keys for arrows, thermometers and cages to draw rules of their own. */
export function rewordedGuesses(puzzle: Puzzle, sentences: Sentence[]): Guess[][] {
  const { board } = puzzle;
  const { doubted, ignored } = reviewOf(puzzle);
  const open = [...doubted, ...Array.from(ignored.values(), ({ sentence }) => sentence)];
  if (!open.length) return [];
  const lines = puzzle.rules.filter(({ kind }) => kind === 'arrow' || kind === 'thermometer');
  const cages = puzzle.rules.flatMap((rule) =>
    rule.kind === 'killer'
      ? {
          type: 'cage' as const,
          cells: rule.cells,
          label: ignored.has(rule) ? String(rule.sum ?? '') : '',
          colour: '#000000',
        }
      : [],
  );
  return motifsIn(board, [...cluePictures({ board, rules: lines }).flat(), ...cages])
    .filter(({ outline }) => ['arrow', 'bulb-line', 'cage'].includes(outline))
    .map((motif) =>
      formulaGuesses(puzzle, sentences, { ...motif, key: '' })
        .filter(({ meaning }) => open.includes(meaning.sentence))
        // The sentence may only be the stated rule in other words, so a count must bear it out.
        .map((guess) => ({ ...guess, plain: false })),
    );
}
