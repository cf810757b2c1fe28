import * as v from 'valibot';
import { cellsOf, sudokuBoard, type Board, type Size } from '../../grid/board';
import { isClue, kindOf, type Clue } from '../../kinds/registry';
import { cellsOfClue } from '../../puzzle/clues';
import type { Puzzle, Rule } from '../../puzzle/puzzle';
import { ascending } from '../../util/lists';
import { rowsAndColumns } from '../common/cells';
import { shaped, WholeNumber } from '../common/data';
import { colourIn, Text } from '../common/ink';
import { checkDrawings } from '../common/limits';
import { ruleCalled, type Opened } from '../common/opened';
import { quoted, refuse } from '../common/refusal';
import {
  answeredCells,
  checkSheetSize,
  frameOf,
  insideOf,
  marginTexts,
  regionsInside,
  unfilledMargin,
  type Frame,
} from '../common/sheet';
import { Constraint, READERS } from './constraints';
import { cosmeticGlyphs, Style } from './cosmetics';
import { FOG_LIGHTS, FOG_TRIGGERS, readFog } from './fog';

const Count = v.optional(WholeNumber);

const Fields = v.object({
  name: Text,
  author: Text,
  comment: Text,
  type: v.optional(v.string(), 'sudoku'),
  size: Count,
  width: Count,
  height: Count,
  minDigit: v.optional(v.number(), 1),
  maxDigit: Count,
  /** Their pencil marks and colours are the setter's own workings, which would give the puzzle away. */
  cells: v.array(v.nullish(v.object({ value: Count, given: v.optional(v.unknown()) }), {})),
  constraints: v.array(v.looseObject({ type: v.number() })),
});
type Fields = v.InferOutput<typeof Fields>;

const [GIVENS, REGIONS, OWN_CODE, ROWS_AND_COLUMNS] = [0, 1, 1000, 2003];
const COSMETICS = [2000, 2001, 2002];
const WITHOUT_RULES = [GIVENS, REGIONS, ROWS_AND_COLUMNS, FOG_LIGHTS, FOG_TRIGGERS, ...COSMETICS];

const UNKNOWN = new Map([
  [16, 'digit groups in every 2×2 square'],
  [304, 'look-and-say cages'],
  [404, 'region sum lines with one total a box'],
  [405, 'sequence lines'],
  [406, 'digit-group lines'],
]);

function unreadName({ type, name, definition }: Constraint): string {
  const called = name ?? (v.is(v.object({ name: v.string() }), definition) ? definition.name : '');
  if (type === OWN_CODE)
    return `the setter’s own code${called ? ` for ${quoted(called)}` : ''}, which is never run`;
  return UNKNOWN.get(type) ?? ruleCalled(called || `type ${type}`);
}

function sheetOf({ size, width, height, cells }: Fields): Size {
  const side = size ?? Math.round(Math.sqrt(cells.length));
  const sheet = { rows: height ?? side, cols: width ?? side };
  checkSheetSize(sheet);
  if (cells.length !== sheet.rows * sheet.cols)
    refuse(`The grid is ${sheet.rows}×${sheet.cols}, but ${cells.length} cells are listed.`);
  return sheet;
}

function regionsOf(sheet: Size, constraints: Constraint[]) {
  return constraints.flatMap(({ type, regions }) => {
    const numbers =
      type === REGIONS
        ? shaped(v.array(v.nullable(v.number(), -1)), regions).slice(0, sheet.rows * sheet.cols)
        : [];
    return ascending(numbers.filter((n) => n >= 0)).map((region) =>
      cellsOf(sheet).filter((cell) => numbers[cell] === region),
    );
  });
}

function boardOf(frame: Frame, fields: Fields, constraints: Constraint[], regions: number[][]): Board {
  const size = { rows: frame.rows, cols: frame.cols };
  const { minDigit, maxDigit = Math.max(size.rows, size.cols) } = fields;
  if (minDigit < 1 || maxDigit > 9)
    refuse(`Its digits run from ${minDigit} to ${maxDigit}; the limit is 1 to 9.`);
  const latin = fields.type === 'sudoku' || constraints.some(({ type }) => type === ROWS_AND_COLUMNS);
  const digits = sudokuBoard().digits.filter((digit) => digit >= minDigit && digit <= maxDigit);
  return {
    ...size,
    digits,
    regions,
    houses: [...(latin ? rowsAndColumns(size) : []), ...regions],
  };
}

const isSound = (board: Board, rule: Rule): boolean =>
  isClue(rule)
    ? !cellsOfClue(board, rule).includes(-1) && !kindOf(rule).form.problem(rule, board)
    : 'cells' in rule && rule.cells.length > 0 && !rule.cells.includes(-1);

/** A negative rule spares the edges with a dot of either colour. The global non-consecutive rule spares none. */
function sparing(rule: Rule, board: Board, all: Rule[]): Rule {
  if (!isClue(rule) || !('except' in rule)) return rule;
  const others = all.filter(isClue).map((clue) => ({ kind: clue.kind, cells: cellsOfClue(board, clue) }));
  return { ...rule, ...kindOf(rule).follow?.(rule, others) };
}

/** The prose may name the colour of a line or a cell. Dots and outside clues keep ours. */
function coloursOf(constraint: Constraint, rules: Rule[]): NonNullable<Puzzle['colours']> {
  const style = v.parse(Style, constraint.style);
  const colour = colourIn(style.color ?? style.lines.color ?? style.arrow.color);
  const coloured = (rule: Rule): rule is Clue =>
    isClue(rule) && ['path', 'marks', 'cells'].includes(kindOf(rule).form.gesture);
  return colour ? rules.filter(coloured).map((clue) => ({ clue, colour })) : [];
}

export function readSudokuMaker(data: unknown): Opened {
  const fields = shaped(Fields, data);
  checkDrawings(fields.constraints.length);
  // A setter's code keeps data of any shape under our names, and none of it is looked at.
  const constraints = fields.constraints
    .filter(({ disabled }) => !disabled)
    .map(({ type, name, definition, ...rest }) =>
      shaped(Constraint, { type, name, definition, ...(type !== OWN_CODE && rest) }),
    );
  const sheet = sheetOf(fields);
  const values = fields.cells.map(({ value }) => value ?? 0);
  const givens = fields.cells.map(({ given, value }) => (given ? String(value ?? '') : ''));
  const drawnRegions = regionsOf(sheet, constraints);
  const answered = answeredCells(sheet, values, givens);
  const frame = frameOf(sheet, drawnRegions, answered);
  const board = boardOf(frame, fields, constraints, regionsInside(frame, drawnRegions));
  const read = constraints.map((constraint) => {
    const rules = WITHOUT_RULES.includes(constraint.type)
      ? []
      : READERS.get(constraint.type)?.(constraint, { frame, board });
    return { constraint, rules: rules?.every((rule) => isSound(board, rule)) ? rules : undefined };
  });
  const all = read.flatMap(({ rules = [] }) => rules);
  const answer = insideOf(frame, values);
  const isFinished = !answer.includes(0);
  return {
    puzzle: {
      title: fields.name,
      setter: fields.author,
      prose: fields.comment,
      source: '',
      board,
      givens: insideOf(frame, givens).map(Number),
      rules: read.flatMap(({ constraint, rules = [] }) =>
        constraint.negative.length ? rules.map((rule) => sparing(rule, board, all)) : rules,
      ),
      answer: isFinished && answer.every((digit) => digit <= 9) ? answer : undefined,
      drawings: [
        ...read.flatMap(({ constraint, rules }) =>
          !rules || COSMETICS.includes(constraint.type) ? cosmeticGlyphs(frame, constraint) : [],
        ),
        ...marginTexts(frame, givens),
      ],
      colours: read.flatMap(({ constraint, rules = [] }) => coloursOf(constraint, rules)),
      fog: readFog(frame, constraints),
      unread: [
        ...read.flatMap(({ constraint, rules }) => (rules ? [] : unreadName(constraint))),
        ...unfilledMargin(frame, answered),
      ],
    },
    format: 'SudokuMaker',
    notices: [],
  };
}
