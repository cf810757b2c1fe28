import * as v from 'valibot';
import { sudokuBoard, type Board, type Cell } from '../../grid/board';
import type { OpenRulesReader } from '../../kinds/parts/kind';
import { reader } from '../../kinds/parts/open-rules';
import { CLUE_KINDS } from '../../kinds/registry';
import type { Rule } from '../../puzzle/puzzle';
import { readCell } from '../common/cells';
import { shaped } from '../common/data';
import { quoted, refuse } from '../common/refusal';
import { validClue, validGroup, validRule } from '../common/validate';
import { CAGE_READERS } from './cage-lines';
import { readArguments, splitLine } from './line-syntax';

/** One thing that a rule line adds to the puzzle. */
export interface Declaration {
  rule?: Rule;
  house?: Cell[];
  sudoku?: boolean;
  unknown?: string;
}

const declaring = <Read>(
  from: OpenRulesReader<Read>,
  declare: (read: Read, board: Board) => Declaration,
): OpenRulesReader<Declaration> => ({
  ...from,
  schema: (board) =>
    v.pipe(
      from.schema(board),
      v.transform((all) => all.map((read) => declare(read, board))),
    ),
});

const READERS: OpenRulesReader<Declaration>[] = [
  reader(
    ['unique', 'extra-regions', 'regions', 'disjoint-sets'],
    () => ({ cells: v.array(v.string()) }),
    ({ cells }, board) => [
      {
        house: validGroup(
          board,
          cells.map((name) => readCell(board, name)),
        ),
      },
    ],
  ),
  ...CAGE_READERS.map((from) => declaring(from, (rule, board) => ({ rule: validRule(board, rule) }))),
  ...CLUE_KINDS.flatMap((kind) =>
    kind.openRules.read.map((from) =>
      declaring(from, (fields, board) => ({ rule: validClue(board, kind, fields) })),
    ),
  ),
];

/** A kind that knows one name of a pair takes the other too. */
const SYNONYMS = new Map([
  ['sum', 'total'],
  ['total', 'sum'],
  ['line', 'cells'],
]);

/** A channel tells digits from values, which differ only under a rule that we do not know. */
const WITHOUT_EFFECT = ['meta', 'element', 'stated', 'connected', 'channel'];

function sudoku(board: Board, side: string): Declaration {
  if (!/^9[x×]9$/i.test(side))
    refuse(
      `Only "sudoku 9x9" exists, not ${quoted(side)}. Other boards, up to the limit of 9×9, go in the header.`,
    );
  if (board.rows !== 9 || board.cols !== 9 || board.digits.length !== 9)
    refuse('"sudoku 9x9" does not fit the board in the header.');
  return { sudoku: true };
}

function nameFor({ parameters }: OpenRulesReader<Declaration>, written: string): string | undefined {
  return [written, SYNONYMS.get(written)].find((name) => name && parameters.includes(name));
}

function readWith(
  from: OpenRulesReader<Declaration>,
  board: Board,
  written: [string, unknown][],
): Declaration[] {
  const values = new Map<string | undefined, unknown>();
  for (const [name, value] of written) {
    if (values.has(nameFor(from, name))) refuse(`${quoted(nameFor(from, name) ?? name)} is given twice.`);
    values.set(nameFor(from, name), value);
  }
  return shaped(from.schema(board), Object.fromEntries(values));
}

function declarations(board: Board, kind: string, rest: string): Declaration[] {
  const side = kind === 'sudoku' ? /^\s*(\S*)/.exec(rest) : null;
  const readers = side
    ? [
        reader(
          [kind],
          () => ({}),
          () => [sudoku(board, side[1])],
        ),
      ]
    : READERS.filter(({ kinds }) => kinds.includes(kind));
  if (!readers.length) return [{ unknown: kind }];
  const words = new Map(readers.flatMap((from) => Object.entries(from.words ?? {})));
  const written = [...readArguments(rest.slice(side?.[0].length), words)].filter(
    ([name]) => !WITHOUT_EFFECT.includes(name),
  );
  // A condition or a parameter that we do not know makes it another rule.
  const [strange] = written.find(([name]) => !readers.some((from) => nameFor(from, name))) ?? [];
  if (strange) return [{ unknown: `${kind} ${strange}` }];
  const read = readers
    .filter((from) => written.every(([name]) => nameFor(from, name)))
    .flatMap((from) => readWith(from, board, written));
  return read.length ? read : [{ unknown: kind }];
}

export function readLine(board: Board, text: string): Declaration[] {
  const line = splitLine(text);
  if (!line || line.kind === 'decoration') return [];
  return line.negated ? [{ unknown: `not ${line.kind}` }] : declarations(board, line.kind, line.rest);
}

/** The houses of a board together with those that the lines declare. */
export const housesOf = (board: Board, lines: Declaration[]): Cell[][] => [
  ...(lines.some((line) => line.sudoku) ? sudokuBoard().houses : []),
  ...board.houses,
  ...lines.map((line) => line.house).filter((cells) => cells !== undefined),
];
