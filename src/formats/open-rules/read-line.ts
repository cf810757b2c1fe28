import * as v from 'valibot';
import { sudokuBoard, type Board, type Cell } from '../../grid/board';
import type { OpenRulesReader } from '../../kinds/parts/kind';
import { reader } from '../../kinds/parts/open-rules';
import { RULE_KINDS } from '../../kinds/registry';
import type { Rule } from '../../puzzle/puzzle';
import { readCells, shaped } from '../common/data';
import { checkClueCount, checkRuleLines } from '../common/limits';
import { at, quoted, refuse } from '../common/refusal';
import { validGroup, validRule } from '../common/validate';
import type { Definitions } from './definitions';
import { readArguments, splitLine } from './line-syntax';
import { isRespelt, KEYWORDS, respelt, type Spelling } from './spellings';
import { variationsOf } from './variations';

/** One thing that a rule line adds to the puzzle. */
export interface Declaration {
  rule?: Rule;
  house?: Cell[];
  sudoku?: boolean;
  unknown?: string;
  /** It may be read otherwise once the board's houses are known. */
  provisional?: boolean;
  /** Why it is unknown. */
  notice?: string;
}

const READERS: OpenRulesReader<Declaration>[] = [
  reader(
    ['unique'],
    () => ({ cells: v.array(v.string()) }),
    ({ cells }, board) => [{ house: validGroup(board, readCells(board, cells)) }],
  ),
  ...RULE_KINDS.flatMap(({ kind, openRules }) =>
    openRules.read.map((from) => ({
      ...from,
      schema: (board: Board) =>
        v.pipe(
          from.schema(board),
          v.mapItems((fields) => ({ rule: validRule(board, { ...fields, kind } as Rule) })),
        ),
    })),
  ),
];

/** A kind that knows one name of a pair takes the other too. */
const SYNONYMS = new Map([
  ['sum', 'total'],
  ['total', 'sum'],
]);

/** A channel tells digits from values, which differ only under a rule that we do not know. */
const WITHOUT_EFFECT = ['meta', 'element', 'stated', 'connected', 'channel'];

function sudoku(board: Board, side: string): Declaration {
  if (!/^9[x×]9$/i.test(side))
    refuse(`Only "sudoku 9x9" exists, not ${quoted(side)}. Other boards go in the header.`);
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

const readersOf = (kind: string) => READERS.filter(({ kinds }) => kinds.includes(kind));

/** `name` is the kind as it was written. */
function declared(board: Board, name: string, { kind, values }: Spelling): Declaration[] {
  const readers = readersOf(kind);
  const written = Object.entries(values).filter(([, value]) => value !== undefined);
  // A condition or a parameter that we do not know makes it another rule.
  const [strange] =
    written.find(([key]) => key !== 'cells' && !readers.some((from) => nameFor(from, key))) ?? [];
  if (strange)
    return [{ unknown: `${name} ${readers.length ? strange : (Object.keys(values).at(-1) ?? '')}` }];
  const read = readers
    .filter((from) => written.every(([key]) => nameFor(from, key)))
    .flatMap((from) => readWith(from, board, written));
  return read.length ? read : [{ unknown: name }];
}

function declarations(board: Board, kind: string, rest: string, definitions: Definitions): Declaration[] {
  const side = kind === 'sudoku' ? /^\s*(\S*)/.exec(rest) : null;
  if (!side && !readersOf(kind).length && !isRespelt(kind))
    return [definitions(kind)?.(board, readArguments(rest), WITHOUT_EFFECT) ?? { unknown: kind }];
  const written = [...readArguments(rest.slice(side?.[0].length), KEYWORDS.get(kind))].filter(
    ([name]) => !WITHOUT_EFFECT.includes(name),
  );
  if (side) return [written.length ? { unknown: `${kind} ${written[0][0]}` } : sudoku(board, side[1])];
  const lines = respelt({ kind, values: Object.fromEntries(written) }, board);
  checkClueCount(lines.length);
  return lines.flatMap((line) => {
    const read = declared(board, kind, line);
    const formulas = read.some(({ unknown }) => unknown) ? variationsOf(line, board) : [];
    return formulas.length
      ? formulas.map((rule) => ({ rule: validRule(board, rule), provisional: true }))
      : read;
  });
}

export function readLine(board: Board, text: string, definitions: Definitions): Declaration[] {
  const line = splitLine(text);
  if (!line || line.kind === 'decoration') return [];
  return line.negated
    ? [{ unknown: `not ${line.kind}` }]
    : declarations(board, line.kind, line.rest, definitions);
}

/** What each line declares, and the board with their houses. `placeOf` says where a line stands, for a refusal. */
export function readLines(
  bare: Board,
  texts: string[],
  placeOf: (index: number) => string,
  definitions: Definitions,
): { board: Board; lines: Declaration[][] } {
  const read = (board: Board, index: number) =>
    at(placeOf(index), () => readLine(board, texts[index], definitions));
  let count = 0;
  const first = texts.map((_, index) => {
    const line = read(bare, index);
    // One line may declare hundreds.
    checkRuleLines((count += line.length));
    return line;
  });
  const houses = [
    ...(first.flat().some((line) => line.sudoku) ? sudokuBoard().houses : []),
    ...bare.houses,
    ...first.flat().flatMap(({ house }) => (house ? [house] : [])),
  ];
  const board = { ...bare, houses };
  // Some lines are rules of ours only where digits cannot repeat.
  return {
    board,
    lines: first.map((line, index) =>
      line.some(({ unknown, provisional }) => unknown ?? provisional) ? read(board, index) : line,
    ),
  };
}
