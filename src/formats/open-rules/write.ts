import { Document, isCollection } from 'yaml';
import { cellName, cellNames, sudokuBoard } from '../../grid/board';
import { cluesByKind } from '../../puzzle/clues';
import type { Puzzle } from '../../puzzle/puzzle';
import { gridText } from '../../puzzle/solution';
import { escapeProse } from './document';
import { PIGEON_DEFINITION } from './pigeon-definition';
import { isOrdinary, ruleLines } from './write-lines';

function header({ title, setter, source, board, givens, answer, doubts }: Puzzle): string {
  const pairs = givens.flatMap((digit, cell) => (digit ? `${cellName(board, cell)}=${digit}` : []));
  const ordinary = isOrdinary(board);
  const regions = board.regions
    .slice(ordinary ? sudokuBoard().regions.length : 0)
    .map((region) => cellNames(board, region));
  const listed = regions.length ? { regions } : {};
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
      : { board: { rows: board.rows, cols: board.cols, symbols: board.digits, ...listed } }),
    ...(pairs.length && { givens: pairs.join(' ') }),
    ...(answer && { answer: gridText(answer) }),
  });
  const regionsPath = ordinary ? ['regions'] : ['board', 'regions'];
  for (const path of [['board', 'symbols'], ...regions.map((_, i) => [...regionsPath, i])]) {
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
export function writeOpenRules(puzzle: Puzzle): string {
  const definitions = [
    ...(puzzle.rules.some((rule) => rule.kind === 'pigeon') ? [PIGEON_DEFINITION] : []),
    ...cluesByKind(puzzle).flatMap(({ kind }) => kind.openRules.definition ?? []),
  ];
  const parts = [
    `---\n${header(puzzle)}---`,
    fence('rules', ruleLines(puzzle).join('\n')),
    definitions.length > 0 && fence('custom-rules', definitions.join('\n')),
    escapeProse(puzzle.prose),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
