import { Document, isCollection } from 'yaml';
import { activeCells, cellName, cellNames, sudokuBoard, type Board } from '../../grid/board';
import { digitIn } from '../../grid/digits';
import { meaningsOn, statedRules } from '../../puzzle/meanings';
import type { Fog, Puzzle } from '../../puzzle/puzzle';
import { presentationOf } from '../../puzzle/schema';
import { setHereMark } from '../common/set-here';
import { drawingLines } from './drawings';
import { gridText } from '../../puzzle/solution';
import { escapeProse } from './document';
import { exactClues } from './exact-clues';
import { definitionsOf, ruleLines } from './write-lines';
import { isOrdinary } from '../../kinds/parts/open-rules';

function fogFields(board: Board, { lit, triggers }: Fog): object {
  const links = triggers?.map(({ cells, clears }) => ({
    trigger: cellNames(board, cells),
    lights: cellNames(board, clears),
  }));
  return { initiallyLit: cellNames(board, lit), links };
}

function header(puzzle: Puzzle): string {
  const { title, setter, source, board, givens, answer, doubts, fog } = puzzle;
  const presentation = JSON.stringify({
    ...presentationOf({ ...puzzle, drawings: undefined, fog: undefined }),
    exact: exactClues(puzzle),
    setHere: setHereMark(puzzle),
    unread: puzzle.unread,
  });
  const pairs = givens.flatMap((digit, cell) => (digit ? `${cellName(board, cell)}=${digitIn(digit)}` : []));
  const ordinary = isOrdinary(board);
  const regions = board.regions
    .slice(ordinary ? sudokuBoard().regions.length : 0)
    .map((region) => cellNames(board, region));
  const listed = regions.length ? { regions } : {};
  const active = board.holes && { activeCells: cellNames(board, activeCells(board)) };
  const document = new Document({
    format: 'open-rules',
    title,
    setter,
    source,
    case: '',
    library: 'https://rules.sudoku-sleuth.com/',
    status: doubts ? 'flagged' : 'read',
    ...(doubts && { flags: doubts }),
    ...(ordinary
      ? listed
      : { board: { rows: board.rows, cols: board.cols, symbols: board.digits, ...active, ...listed } }),
    ...(pairs.length && { givens: pairs.join(' ') }),
    ...(answer && { answer: gridText(answer) }),
    ...(fog && { fog: fogFields(board, fog) }),
    ...(presentation !== '{}' && { presentation }),
  });
  const regionsPath = ordinary ? ['regions'] : ['board', 'regions'];
  for (const path of [
    ['board', 'symbols'],
    ['board', 'activeCells'],
    ['fog', 'initiallyLit'],
    ['fog', 'links'],
    ...regions.map((_, i) => [...regionsPath, i]),
  ]) {
    const list = document.getIn(path);
    if (isCollection(list)) list.flow = true;
  }
  // One line a field, so that no title can hold a line that ends the header.
  return document.toString({
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
  });
}

const fence = (name: string, text: string): string => `\`\`\`${name}\n${text}\n\`\`\``;

/** The case file of a puzzle in normal form. */
export function writeOpenRules(whole: Puzzle): string {
  const meant = meaningsOn(whole).flatMap(({ rules }) => rules);
  const puzzle = { ...whole, rules: [...statedRules(whole), ...meant] };
  const definitions = definitionsOf(puzzle);
  const parts = [
    `---\n${header(puzzle)}---`,
    fence('rules', ruleLines(puzzle).join('\n')),
    definitions.length > 0 && fence('custom-rules', definitions.join('\n')),
    puzzle.drawings && fence('drawing', drawingLines(puzzle.board, puzzle.drawings).join('\n')),
    escapeProse(puzzle.prose),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
