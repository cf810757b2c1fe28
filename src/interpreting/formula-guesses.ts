// The ready-made formulas that a sentence says. Having no usual picture, none is tried without one.
import { motifsIn, type Motif } from '../drawings/motifs';
import { formulaSenses, isOn, READING, suits, unmarkedBy } from '../drawings/formula-senses';
import { adjusted, readyWording, STATED_FIGURES, withInputs, type Adjustments } from '../formula/adjusting';
import { WHOLE_RULES, type ReadyMade } from '../formula/ready-made';
import { NO_REPEAT, type Wording } from '../kinds/parts/wording';
import { isClue } from '../kinds/registry';
import { reviewOf } from '../problem/review';
import type { Part, Sentence } from '../prose/sentences';
import { formulaSubject, partsOf, stancesOn } from '../prose/subjects';
import { cluePictures } from '../puzzle/clues';
import type { Puzzle } from '../puzzle/puzzle';
import { pausedMap, type Job } from '../util/job';
import { total, unique, uniqueBy } from '../util/lists';
import type { Guess } from './guesses';
import { EXTENTS, FILTERS, MEASURES, PROPERTIES, SUM, TARGETS, type Piece } from '../formula/pieces';
import { bare } from '../prose/terms';
import { composed } from '../formula/compose';
import { matches } from '../prose/stance';
import { recent, remembered } from '../util/remember';

const MOST_NUMBERS = 12;

/** A part that fits more pieces is a heap of words, and no rule. */
const MOST_PIECES = 24;

/** For one motif: the wordings that are held against the prose, and the formulas that are then worked out. */
const MOST_WORDINGS = 600;
const MOST_FORMULAS = 12;

/** A number that the figures do not show, such as a whisper's, may stand in a sentence. */
export const numbersIn = (sentences: Sentence[]): string[] =>
  unique(
    sentences
      .flatMap(partsOf)
      .flatMap(({ terms }) => terms.filter((term, n) => term !== '1' || terms[n - 1] !== 'at-least'))
      .flatMap((term) => /^(?:1:)?(\d\d?)s?$/.exec(term)?.[1] ?? []),
  ).slice(0, MOST_NUMBERS);

const withAnyNumbers = recent(1000, (pattern) => pattern.replace(/\S*\b[mk]s?\b\S*/g, '#'));

/** The formulas that may be what a part says. This only saves work: the wording of each still has to fit. */
function suggestedBy({ terms }: Part, motif?: Motif): ReadyMade[] {
  const plain = [...terms, ...terms.map(bare)];
  const fits = (pattern: string) => !pattern || matches(withAnyNumbers(pattern), plain);
  const isWanted = ({ says }: Piece) => says.some(fits);
  if ([...MEASURES, ...PROPERTIES, ...FILTERS, ...TARGETS].filter(isWanted).length > MOST_PIECES) return [];
  const extents = EXTENTS.filter((extent) => isOn(motif, extent) && isWanted(extent));
  return [
    ...WHOLE_RULES.filter((ready) => suits(motif, ready) && (isWanted(ready) || ready.names?.some(fits))),
    ...composed(
      extents,
      isWanted,
      terms.some((term) => term === 'not' || term.startsWith('!')),
    ).filter((ready) => suits(motif, ready)),
  ];
}

/** A puzzle may have a dozen colours of line. */
const suggestedFor = remembered((part: Part) => recent(20, (_, motif?: Motif) => suggestedBy(part, motif)));

/** Each way to give a formula the numbers that it takes. */
function waysToFill({ maths, says }: ReadyMade, named: number[], showsNumbers: boolean): Adjustments[] {
  // "Three digits" and "four digits" are terms of their own, and may be counts.
  const numbers = says.some((pattern) => pattern.includes('#')) ? unique([...named, 3, 4]) : named;
  const taken = (name: string) =>
    new RegExp(`\\b${name}\\b`).test(maths) && !(name === 'n' && showsNumbers) ? numbers : [undefined];
  return taken('m')
    .flatMap((m) => taken('k').flatMap((k) => taken('n').map((n) => ({ m, k, n }))))
    .filter(({ m = 0, k = Infinity }) => m < k);
}

interface Candidate {
  ready: ReadyMade;
  way: Adjustments;
  sentence: Sentence;
}

/**
 * From the sentences that are `open`, among all. Without a motif, those for the whole grid. One with an empty key stands
 * for rules that the file states.
 */
export function* formulaGuesses(
  puzzle: Puzzle,
  sentences: Sentence[],
  open: readonly string[],
  motif?: Motif,
): Job<Guess[]> {
  const stances = (wording: Wording) => stancesOn(sentences, formulaSubject(puzzle, wording, motif));
  const isSaid = (says: string) => {
    const found = motif && stances({ figure: 'label', says: [says] });
    return !!(found?.states ?? found?.says);
  };
  const distinct = motif?.outline === 'cage' && isSaid(NO_REPEAT);
  const showsNumbers =
    !!motif && motif.outline !== 'arrow' && motif.figures.every(({ text }) => /\d/.test(text));

  /** If the sentence says it: whether it says just that, and how well its terms fit. */
  function said({ ready, way, sentence }: Candidate) {
    const wording = readyWording(motif?.key === '' ? { ...ready, on: motif.outline } : ready, way);
    const { states, says, denies } = stances(wording);
    // A cage that shows its sum is a kind of its own.
    const isKiller = ready.name === SUM.name && motif?.outline === 'cage' && showsNumbers;
    if (isKiller || sentence.text !== (states ?? (denies ? undefined : says))) return [];
    const [own, beside] = [[...wording.says, ...wording.suggests!].join(' '), wording.also!].map((words) =>
      words.split(/[ |]/),
    );
    const terms = unique(partsOf(sentence).flatMap((part) => part.terms));
    const fit = total(terms.map((term) => (own.includes(term) ? 1 : beside.includes(term) ? 0 : -1)));
    return {
      ready,
      way,
      sentence: sentence.text,
      plain: !!states,
      weight: (states ? 5 : 3) + fit / 1000,
    };
  }

  const sort = String(
    motif && [motif.outline, motif.sign, unique(motif.figures.map(({ cells }) => cells.length))],
  );
  const candidates: Candidate[] = [];
  // A word on a line of its own is a label or a list, and says no rule.
  for (const sentence of sentences.filter(({ text }) => open.includes(text) && text.includes(' '))) {
    const numbers = numbersIn([sentence]).map(Number);
    const parts = [...partsOf(sentence), ...sentence.inScene];
    const suggested = yield* pausedMap(READING, parts, (part) => suggestedFor(part)(sort, motif));
    for (const ready of uniqueBy(suggested.flat(), ({ name }) => name))
      if (candidates.length < MOST_WORDINGS)
        candidates.push(
          ...waysToFill(ready, numbers, showsNumbers).map((way) => ({
            ready,
            way: { ...way, distinct },
            sentence,
          })),
        );
  }
  const likeliest = (yield* pausedMap(READING, candidates, said)).flat().sort((a, b) => b.weight - a.weight);
  const guesses: Guess[] = [];
  for (const { ready, way, sentence, plain, weight } of likeliest.slice(0, MOST_FORMULAS))
    for (const own of yield* formulaSenses(puzzle, motif, withInputs(adjusted(ready, way)), ready.on)) {
      const unmarked = motif?.key && isSaid('all-given') ? yield* unmarkedBy(puzzle, motif, own) : [];
      const meaning = { ...(motif?.key && { motif: motif.key }), rules: [...own, ...unmarked], sentence };
      guesses.push({ meaning, plain, disputed: false, weight });
    }
  return guesses;
}

/** Setters borrow a key to draw a rule of their own, or to add one to the key's. */
export function* rewordedGuesses(puzzle: Puzzle, sentences: Sentence[]): Job<Guess[][]> {
  const { board } = puzzle;
  const { doubted, ignored } = reviewOf(puzzle);
  const open = [...doubted, ...Array.from(ignored.values(), ({ sentence }) => sentence ?? '')];
  if (!open.length) return [];
  const lines = puzzle.rules.filter(
    (rule) =>
      isClue(rule) && (/^(arrow|thermometer)$/.test(rule.kind) || ignored.has(rule) || 'label' in rule),
  );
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
  const byMotif: Guess[][] = [];
  for (const motif of motifsIn(board, [...cluePictures({ board, rules: lines }).flat(), ...cages])) {
    if (!STATED_FIGURES.has(motif.outline)) continue;
    const guesses = yield* formulaGuesses(puzzle, sentences, open, { ...motif, key: '' });
    // The sentence may only be the stated rule in other words, so a count must bear it out.
    byMotif.push(guesses.map((guess) => ({ ...guess, plain: false })));
  }
  return byMotif;
}
