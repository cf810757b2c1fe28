import {
  cellCount,
  cellName,
  cellsKey,
  sameCellSets,
  sudokuBoard,
  type Board,
  type Cell,
} from '../../grid/board';
import { ascending, total, unique } from '../../util/lists';
import { clueOf, isClue, kindOf, type AnyKind, type Clue } from '../../kinds/registry';
import { kindNoun } from '../../puzzle/clues';
import { withHousesAsRules, withRulesAsHouses } from '../../puzzle/extra-houses';
import { labelFault } from '../../puzzle/loops';
import { meantClues } from '../../puzzle/meanings';
import type { CageClue, Fog, Meaning, Puzzle, Rule } from '../../puzzle/puzzle';
import { PresentationSchema, type Presentation } from '../../puzzle/schema';
import type { Glyph } from '../../grid/glyph';
import { shaped } from './data';
import { cleanLine, cleanText } from '../../util/clean-text';
import {
  checkBoardSize,
  checkCageCount,
  checkClueCount,
  checkDetail,
  checkDrawings,
  checkHouseCount,
  MAX_HIDDEN_SIZE,
} from './limits';
import { refuse } from './refusal';

/*
 * Every puzzle that is read passes through here, and comes out in one normal form: the same puzzle is the same
 * data whichever format carried it. A puzzle that merely has no solution is valid.
 */

function cellSet(board: Board, cells: readonly Cell[]): Cell[] {
  if (cells.some((cell) => cell >= cellCount(board))) refuse('A cell lies outside the board.');
  return ascending(cells);
}

/** The cells of a cage or house. Listing one twice is a slip that would change a sum, so it is not forgiven. */
export function validGroup(board: Board, cells: readonly Cell[]): Cell[] {
  const set = cellSet(board, cells);
  if (!set.length) refuse('A cage or region has no cells.');
  const twice = cells.find((cell, i) => cells.indexOf(cell) < i);
  if (twice !== undefined) refuse(`${cellName(board, twice)} is listed twice in one cage or region.`);
  return set;
}

function validCageClue(board: Board, { clue, known }: CageClue): CageClue {
  return { clue, known: cellSet(board, [clue, ...known]) };
}

/** The fields that a kind read, as a rule in normal form. */
export function validClue(board: Board, kind: AnyKind, fields: object): Clue {
  const cells = kind.form.cellsOf(fields, board);
  cellSet(board, cells);
  const fault = kind.form.fault(fields, board);
  const where = cells.length
    ? `The ${kindNoun(kind)} at ${cellName(board, cells[0])}`
    : `One ${kindNoun(kind)}`;
  if (fault) refuse(`${where} is malformed. ${fault}`);
  const clue = clueOf(kind, fields);
  return 'label' in clue && clue.label ? { ...clue, label: cleanLine(clue.label) } : clue;
}

export function validRule(board: Board, rule: Rule): Rule {
  if (isClue(rule)) return validClue(board, kindOf(rule), rule);
  if (rule.kind === 'killer')
    return {
      kind: 'killer',
      cells: validGroup(board, rule.cells),
      ...(rule.sum !== undefined && { sum: rule.sum }),
      ...(rule.repeats && { repeats: true }),
    };
  const free = cellSet(board, rule.free);
  if (rule.kind === 'shapes') {
    if (rule.size < 1 || rule.size > MAX_HIDDEN_SIZE)
      refuse(`These hidden cages have ${rule.size} cells; the limit is 1 to ${MAX_HIDDEN_SIZE}.`);
    const cages = rule.cages.map((cage) => ({ ...validCageClue(board, cage), sum: cage.sum }));
    return { kind: 'shapes', size: rule.size, cages, free };
  }
  const fault = labelFault(rule.cages);
  if (fault) refuse(fault);
  const cages = rule.cages.map(({ label, ...cage }) => ({
    ...validCageClue(board, cage),
    ...(label && { label: { cages: label.cages, total: label.total } }),
  }));
  return { kind: 'pigeon', cages, free };
}

/** Where a board has all the houses of an ordinary sudoku, they come first and in the ordinary order. */
function withOrdinaryHouses(board: Board): Board {
  if (board.rows !== board.cols) return board;
  const ordinary = sudokuBoard(board.rows);
  const others = new Map(board.houses.map((house) => [cellsKey(house), house]));
  if (!ordinary.houses.every((house) => others.delete(cellsKey(house)))) return board;
  const boxed = !board.regions.length || sameCellSets(board.regions, ordinary.regions);
  return {
    ...board,
    regions: boxed ? ordinary.regions : board.regions,
    houses: [...ordinary.houses, ...others.values()],
  };
}

export function validBoard(board: Board): Board {
  const { rows, cols } = board;
  checkBoardSize(rows, cols);
  const digits = ascending(board.digits);
  if (!digits.length || digits.some((digit) => digit < 1 || digit > 9))
    refuse('The digits of a board are limited to 1-9.');
  const groups = (sets: Cell[][]) => {
    const distinct = new Map(sets.map((cells) => validGroup(board, cells)).map((set) => [set.join(), set]));
    checkHouseCount(distinct.size);
    return [...distinct.values()];
  };
  return withOrdinaryHouses({
    rows,
    cols,
    digits,
    regions: groups(board.regions),
    houses: groups(board.houses),
  });
}

export function validGivens(board: Board, givens: readonly number[]): number[] {
  if (givens.length !== cellCount(board))
    refuse(`The givens fill ${givens.length} cells, but the board has ${cellCount(board)}.`);
  const stray = givens.findIndex((digit) => digit !== 0 && !board.digits.includes(digit));
  if (stray >= 0)
    refuse(
      `The given ${givens[stray]} in ${cellName(board, stray)} is not one of this board's digits (${board.digits.join(', ')}).`,
    );
  return [...givens];
}

function validAnswer(board: Board, answer: readonly number[]): number[] {
  if (answer.length !== cellCount(board))
    refuse(`The answer fills ${answer.length} cells, but the board has ${cellCount(board)}.`);
  return [...answer];
}

const cleanLines = (texts: string[] = []): string[] => unique(texts.map(cleanLine).filter(Boolean));

export type Rules = Pick<Puzzle, 'board' | 'rules'>;

export function validRules(puzzle: Rules): Rules {
  const declared = validBoard(puzzle.board);
  checkCageCount(
    total(puzzle.rules.map((rule) => ('cages' in rule ? rule.cages.length || 1 : Number(!isClue(rule))))),
  );
  checkClueCount(puzzle.rules.filter(isClue).length);
  const { board, rules } = withRulesAsHouses({
    board: declared,
    rules: puzzle.rules.map((rule) => validRule(declared, rule)),
  });
  const hasMoreHouses = board.houses.length > declared.houses.length;
  return withHousesAsRules({ board: hasMoreHouses ? validBoard(board) : declared, rules });
}

function detailOf(glyph: Glyph): number {
  if (glyph.type === 'line') return glyph.points.length;
  if (glyph.type === 'path') return glyph.data.length;
  return ('cells' in glyph ? glyph.cells.length : 0) + ('text' in glyph ? glyph.text.length : 0);
}

function validGlyph(board: Board, glyph: Glyph): Glyph {
  const placed = 'cells' in glyph ? { ...glyph, cells: cellSet(board, glyph.cells) } : glyph;
  if (placed.type === 'cage') return { ...placed, label: cleanLine(placed.label) };
  return 'text' in placed ? { ...placed, text: cleanText(placed.text) } : placed;
}

function validFog(board: Board, { lit, triggers, solution }: Fog): Fog {
  checkClueCount(triggers?.length ?? 0);
  return {
    lit: cellSet(board, lit),
    ...(triggers && {
      triggers: triggers.map(({ cells, clears }) => ({
        cells: cellSet(board, cells),
        clears: cellSet(board, clears),
      })),
    }),
    ...(solution && { solution: validAnswer(board, solution) }),
  };
}

function validMeaning(board: Board, { rules, sentence, ...meaning }: Meaning): Meaning {
  return {
    ...meaning,
    rules: rules.map((rule) => validRule(board, rule) as typeof rule),
    ...(sentence && { sentence: cleanLine(sentence) }),
  };
}

function validPresentation(board: Board, puzzle: Presentation): Presentation {
  const { drawings = [], colours = [], fog, meanings = [], off = [] } = puzzle;
  checkDrawings(drawings.length);
  checkDetail(total(drawings.map(detailOf)));
  checkClueCount(colours.length);
  checkClueCount(Math.max(meanings.length, meantClues(puzzle).length));
  return shaped(PresentationSchema, {
    ...(drawings.length > 0 && { drawings: drawings.map((glyph) => validGlyph(board, glyph)) }),
    ...(colours.length > 0 && { colours }),
    ...(fog && { fog: validFog(board, fog) }),
    ...(meanings.length > 0 && { meanings: meanings.map((meaning) => validMeaning(board, meaning)) }),
    ...(off.length > 0 && { off: unique(off) }),
  });
}

export function validPuzzle(puzzle: Puzzle): Puzzle {
  const { board, rules } = validRules(puzzle);
  const unread = cleanLines(puzzle.unread).sort();
  const doubts = cleanLines(puzzle.doubts);
  return {
    title: cleanText(puzzle.title),
    setter: cleanText(puzzle.setter),
    prose: cleanText(puzzle.prose),
    source: cleanText(puzzle.source),
    board,
    givens: validGivens(board, puzzle.givens),
    rules,
    ...(puzzle.answer && { answer: validAnswer(board, puzzle.answer) }),
    ...validPresentation(board, puzzle),
    ...(unread.length > 0 && { unread }),
    ...(doubts.length > 0 && { doubts }),
    ...(puzzle.setHere && { setHere: true }),
  };
}
