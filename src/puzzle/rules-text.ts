import { cellName, cellNames, cellsKey, rowsAndColumns, type Board } from '../grid/board';
import { cagesOf, hasClueCell, isDrawn, type Cage } from './cages';
import { cluesByKind } from './clues';
import { announcedLoops, labelText } from './loops';
import type { Problem } from './problem';
import type { PigeonRule } from './puzzle';
import { allOf, oneOf, plural } from '../util/words';

export interface RuleText {
  heading: string;
  text: string;
  /** What to look for on the board, for a kind that is drawn. */
  look?: string;
}

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

function digitsText({ digits }: Board): string {
  const unbroken = digits.length > 2 && digits.at(-1) === digits[0] + digits.length - 1;
  return unbroken ? `a digit from ${digits[0]} to ${digits.at(-1)}` : oneOf(digits);
}

function housesText(board: Board): RuleText {
  const lines = rowsAndColumns(board).map(cellsKey);
  const houses = new Set(board.houses.map(cellsKey));
  const families = [
    { name: 'row', keys: lines.slice(0, board.rows) },
    { name: 'column', keys: lines.slice(board.rows) },
    { name: 'box', keys: board.regions.map(cellsKey) },
  ].filter(({ keys }) => keys.length && keys.every((each) => houses.has(each)));
  const names = families.map(({ name }) => name);
  // The board does not draw these, so they are spelt out.
  const others = board.houses
    .filter((house) => !families.some(({ keys }) => keys.includes(cellsKey(house))))
    .map((house) => house.map((cell) => cellName(board, cell)).join(' '));
  return {
    heading: names.length === 3 ? 'Sudoku' : 'Digits',
    text: sentences(
      `Put ${digitsText(board)} in every cell.`,
      names.length > 0 && `No digit repeats in a ${oneOf(names)}.`,
      others.length > 0 && `Digits do not repeat within these cells: ${others.join('; ')}.`,
    ),
  };
}

function killerText(board: Board, cages: Cage[]): RuleText {
  const repeating = cages.filter((cage) => cage.repeats).map((cage) => cellName(board, cage.clue));
  const sums = cages.filter((cage) => cage.sum !== undefined).length;
  const except = repeating.length ? `, except in those that start at ${allOf(repeating)}` : '';
  return {
    heading: 'Killer cages',
    text: sentences(
      sums > 0 &&
        `The digits in a killer cage add up to the number in its corner${sums < cages.length ? ', if it has one' : ''}.`,
      repeating.length === cages.length
        ? 'Digits may repeat in a killer cage, where the other rules allow.'
        : `Digits do not repeat in a killer cage${except}.`,
    ),
  };
}

const isOnlyOfItsKind = ([{ kind, rule }]: Cage[], all: readonly Cage[]): boolean =>
  all.every((cage) => cage.kind !== kind || cage.rule === rule);

function freeText(board: Board, { free }: Cage, othersHidden: boolean): string | false {
  if (!free.length) return false;
  // A mark on the board could mean either set of cages.
  const cells = othersHidden
    ? `${allOf(cellNames(board, free))} ${plural(free.length, 'is', 'are')}`
    : 'Cells marked as free are';
  return `${cells} in none of these cages.`;
}

const hidingText = (board: Board, cages: Cage[], all: readonly Cage[]): string =>
  sentences(
    'The clue sits in the first cell of its cage in reading order: the leftmost cell of its top row.',
    cages.some((cage) => cage.known.length > 1) && 'Some cells are already shown as part of a cage.',
    freeText(
      board,
      cages[0],
      all.some((cage) => cage.hidden && cage.rule !== cages[0].rule),
    ),
    'These cages do not overlap, and need not cover the grid.',
  );

function shapesText(board: Board, cages: Cage[], all: readonly Cage[]): RuleText {
  const { size } = cages[0];
  const alone = isOnlyOfItsKind(cages, all);
  const clues = cages.map((cage) => cellName(board, cage.clue));
  return {
    heading: 'Cage Shapes',
    text: sentences(
      `Each clue${alone ? '' : ` in ${allOf(clues)}`} belongs to a hidden cage of`,
      size === 1 ? 'one cell.' : `${size} cells, joined edge to edge.`,
      "The cage's digits are all different and add up to the clue.",
      hidingText(board, cages, all),
    ),
  };
}

function loopsText(rule: PigeonRule): string {
  const loops = announcedLoops(rule.cages);
  const label = loops.at(0);
  const several = loops.length > 1;
  return sentences(
    'Flying from each cage to the next makes',
    several
      ? `${loops.length} closed loops, with every pigeon cage on one of them.`
      : 'one closed loop through all the pigeon cages.',
    !!label &&
      `Two cages of ${several ? 'each' : 'the'} loop carry its label, and one of the two points at the other.`,
    !!label &&
      `${labelText(label)} means that the loop has ${label.cages} cages, whose digits total ${label.total}.`,
  );
}

function pigeonText(board: Board, rule: PigeonRule, cages: Cage[], all: readonly Cage[]): RuleText[] {
  const alone = isOnlyOfItsKind(cages, all);
  const clues = cages.map((cage) => cellName(board, cage.clue));
  const pigeon = sentences(
    !alone && `This is about the cages that start at ${allOf(clues)}.`,
    'A pigeon cage holds four different digits and shows no sum.',
    "In some order, its digits are the row and the column of a cell in the next cage, and the tens and ones digits of that cage's sum.",
    'So 3, 5, 1, 7 could point at a cage that holds r3c5 and adds up to 17.',
    loopsText(rule),
  );
  const hidden = `Each pigeon cage has four cells, joined edge to edge, whose shape you must find. ${hidingText(board, cages, all)}`;
  return [
    { heading: 'Pigeon Cage', text: pigeon },
    ...(cages.every(isDrawn) ? [] : [{ heading: 'Hidden pigeon cages', text: hidden }]),
  ];
}

/** Our own wording of just the rules that this puzzle has. Headings repeat where a rule is declared twice. */
export function rulesText(puzzle: Pick<Problem, 'board' | 'rules'>): RuleText[] {
  const { board, rules } = puzzle;
  const all = cagesOf(puzzle);
  const killers = all.filter((cage) => cage.kind === 'killer');
  const declared = new Map<number, Cage[]>();
  for (const cage of all.filter(hasClueCell)) {
    const cages = declared.get(cage.rule) ?? [];
    cages.push(cage);
    declared.set(cage.rule, cages);
  }
  return [
    housesText(board),
    ...(killers.length ? [killerText(board, killers)] : []),
    ...[...declared].flatMap(([index, cages]) => {
      const rule = rules[index];
      return rule.kind === 'pigeon' ? pigeonText(board, rule, cages, all) : shapesText(board, cages, all);
    }),
    ...cluesByKind(puzzle).map(({ kind, clues }) => ({
      heading: kind.name,
      text: kind.text(clues, board),
      ...(kind.look && { look: kind.look }),
    })),
  ];
}
