import * as v from 'valibot';
import { sudokuBoard, type Board, type Cell } from '../../grid/board';
import type { Rule } from '../../puzzle/puzzle';
import { readCell } from '../common/cells';
import { shaped, WholeNumber } from '../common/data';
import { quoted, refuse } from '../common/refusal';
import { validGroup, validRule } from '../common/validate';
import { readArguments, splitLine } from './line-syntax';

/** What one rule line adds to the puzzle. */
export interface Declaration {
  rule?: Rule;
  house?: Cell[];
  sudoku?: boolean;
  unknown?: string;
}

interface KindReader {
  parameters: string[];
  read(board: Board, values: object): Declaration;
}

function reader<E extends v.ObjectEntries>(
  entries: E,
  build: (board: Board, values: v.InferOutput<v.ObjectSchema<E, undefined>>) => Declaration,
): KindReader {
  const schema = v.object(entries);
  return { parameters: Object.keys(entries), read: (board, values) => build(board, shaped(schema, values)) };
}

const Names = v.array(v.string());
const Clue = { clue: v.string(), known: Names };
const Label = v.strictObject({ cages: WholeNumber, total: WholeNumber });

const cellsIn = (board: Board, names: string[]): Cell[] => names.map((name) => readCell(board, name));

const placed = <C extends { clue: string; known: string[] }>(board: Board, cage: C) => ({
  ...cage,
  clue: readCell(board, cage.clue),
  known: cellsIn(board, cage.known),
});

const killer = reader(
  {
    cells: Names,
    total: v.nullish(WholeNumber),
    repeats: v.optional(v.boolean()),
    channel: v.optional(v.picklist(['D', 'V'])),
  },
  (board, { cells, total, repeats }) => ({
    rule: { kind: 'killer', cells: cellsIn(board, cells), sum: total ?? undefined, repeats },
  }),
);

const house = reader({ cells: Names }, (board, { cells }) => ({
  house: validGroup(board, cellsIn(board, cells)),
}));

const shapes = reader(
  {
    size: WholeNumber,
    hidden: v.array(v.strictObject({ ...Clue, sum: WholeNumber })),
    free: v.optional(Names, []),
  },
  (board, { size, hidden, free }) => ({
    rule: {
      kind: 'shapes',
      size,
      cages: hidden.map((cage) => placed(board, cage)),
      free: cellsIn(board, free),
    },
  }),
);

const pigeon = reader(
  { cages: v.array(v.strictObject({ ...Clue, label: v.nullish(Label) })), free: v.optional(Names, []) },
  (board, { cages, free }) => ({
    rule: {
      kind: 'pigeon',
      cages: cages.map((cage) => ({ ...placed(board, cage), label: cage.label ?? undefined })),
      free: cellsIn(board, free),
    },
  }),
);

const KINDS = new Map([
  ['cage', killer],
  ['killer', killer],
  ['killer-cage', killer],
  ['unique', house],
  ['extra-regions', house],
  ['regions', house],
  ['cage-shapes', shapes],
  ['#pigeon-loops', pigeon],
]);

const OLD_NAMES = new Map([
  ['sum', 'total'],
  ['line', 'cells'],
]);

const WITHOUT_EFFECT = ['meta', 'element', 'stated', 'connected'];

function sudoku(board: Board, side: string): Declaration {
  if (!/^9[x×]9$/i.test(side))
    refuse(
      `Only "sudoku 9x9" exists, not ${quoted(side)}. Other boards, up to the limit of 9×9, go in the header.`,
    );
  if (board.rows !== 9 || board.cols !== 9 || board.digits.length !== 9)
    refuse('"sudoku 9x9" does not fit the board in the header.');
  return { sudoku: true };
}

function declaration(board: Board, kind: string, rest: string): Declaration {
  const side = kind === 'sudoku' ? /^\s*(\S*)/.exec(rest) : null;
  const known = side ? reader({}, () => sudoku(board, side[1])) : KINDS.get(kind);
  if (!known) return { unknown: kind };
  const values = new Map<string, unknown>();
  for (const [written, value] of readArguments(rest.slice(side?.[0].length))) {
    const name = OLD_NAMES.get(written) ?? written;
    if (WITHOUT_EFFECT.includes(name)) continue;
    // A condition or a parameter that we do not know makes it another rule.
    if (!known.parameters.includes(name)) return { unknown: `${kind} ${written}` };
    if (values.has(name)) refuse(`${quoted(name)} is given twice.`);
    values.set(name, value);
  }
  const read = known.read(board, Object.fromEntries(values));
  return read.rule ? { rule: validRule(board, read.rule) } : read;
}

export function readLine(board: Board, text: string): Declaration {
  const line = splitLine(text);
  if (!line || line.kind === 'decoration') return {};
  return line.negated ? { unknown: `not ${line.kind}` } : declaration(board, line.kind, line.rest);
}

/** The houses of a board together with those that the lines declare. */
export const housesOf = (board: Board, lines: Declaration[]): Cell[][] => [
  ...(lines.some((line) => line.sudoku) ? sudokuBoard().houses : []),
  ...board.houses,
  ...lines.map((line) => line.house).filter((cells) => cells !== undefined),
];
