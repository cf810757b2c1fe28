import { hash } from '../../util/hash';

/*
 * An export's rules text is the setter's prose followed by our wording, which changes between releases. Ours is not
 * prose, since it adds no rule. A fingerprint in the metadata tells it apart, and fails if anyone has added to it.
 */

export const WORDING_KEY = 'pigeoncagewording';

export const fingerprint = (wording: string): string => `${wording.length} ${hash(wording)}`;

/** Version 0.1 wrote no fingerprint, so here is all that it could write, as `skeleton` leaves it. */
const PLAIN_SENTENCES = [
  'Sudoku',
  'Digits',
  'Put a digit from to in every cell',
  'Put in every cell',
  ...['row', 'column', 'box', 'row column', 'row box', 'column box', 'row column box'].map(
    (houses) => `No digit repeats in a ${houses}`,
  ),
  'Killer cages',
  'The digits in a killer cage add up to the number in its corner',
  'The digits in a killer cage add up to the number in its corner if it has one',
  'Digits do not repeat in a killer cage',
];

/** These it wrote only beside rule lines. */
const CARRIED_SENTENCES = [
  'Digits do not repeat within these cells',
  'Digits may repeat in a killer cage where the other rules allow',
  'Digits do not repeat in a killer cage except in those that start at',
  'Cage Shapes',
  ...['', ' in'].flatMap((place) =>
    ['one cell', 'cells joined edge to edge'].map(
      (size) => `Each clue${place} belongs to a hidden cage of ${size}`,
    ),
  ),
  "The cage's digits are all different add up to the clue",
  'The clue sits in the first cell of its cage in reading order',
  'the leftmost cell of its top row',
  'Some cells are already shown as part of a cage',
  'Cells marked as free are in none of these cages',
  'These cages do not overlap need not cover the grid',
  'Pigeon Cage',
  'This is about the cages that start at',
  'A pigeon cage holds four different digits shows no sum',
  "In some order its digits are the row the column of a cell in the next cage the tens ones digits of that cage's sum",
  'So could point at a cage that holds adds up to',
  'Flying from each cage to the next makes closed loops with every pigeon cage on one of them',
  'Flying from each cage to the next makes one closed loop through all the pigeon cages',
  ...['each', 'the'].map(
    (loop) => `Two cages of ${loop} loop carry its label one of the two points at the other`,
  ),
  'means that the loop has cages whose digits total',
  'Hidden pigeon cages',
  'Each pigeon cage has four cells joined edge to edge whose shape you must find',
  'The drawing',
  "A capital letter marks a hidden cage's clue cell",
  'The same letter in lower case marks another cell of that cage',
  '× marks a free cell',
  ...['pigeon cages', 'Cage Shapes cages of cells'].flatMap((kind) => [
    `The ${kind} start at`,
    `The ${kind} start at keep off`,
  ]),
];

/** The words of a sentence, without the numbers, cells and lists of them that vary with the puzzle. */
const skeleton = (sentence: string): string =>
  sentence
    .split(/[\s,;]+/)
    .filter((word) => !/^(r\dc\d|[\d-]*|and|or)$/.test(word))
    .join(' ');

function withoutUnmarked(text: string, carried: boolean): string {
  const start = Math.max(...['Sudoku: Put ', 'Digits: Put '].map((opening) => text.lastIndexOf(opening)));
  if (start < 0) return text;
  const ours = carried ? [...PLAIN_SENTENCES, ...CARRIED_SENTENCES] : PLAIN_SENTENCES;
  const sentences = text.slice(start).split(/[.:]/).map(skeleton).filter(Boolean);
  return sentences.every((sentence) => ours.includes(sentence)) ? text.slice(0, start) : text;
}

/** The setter's part of a rules text. `carried` says that our rule lines came with it. */
export function withoutOwnWording(metadata: Map<string, string>, carried: boolean): string {
  const text = metadata.get('rules') ?? '';
  const written = metadata.get(WORDING_KEY);
  // Some programs spell a line break out, and SudokuPad shows it as one.
  if (!written) return withoutUnmarked(text, carried).replaceAll('\\n', '\n');
  const start = text.length - parseInt(written);
  return fingerprint(text.slice(start)) === written ? text.slice(0, start) : text;
}
