import * as v from 'valibot';
import type { Opened } from '../common/opened';
import { at, refuse } from '../common/refusal';
import { splitDocument, type Block } from './document';
import { readHeader } from './header';
import { housesOf, readLine } from './read-line';
import { readYaml } from './yaml';

const AccountedFor = v.array(v.object({ rules: v.pipe(v.array(v.unknown()), v.nonEmpty()) }));

/** A drawing that no rule line accounts for is often a constraint that the file leaves out. */
const hasStrayDrawing = (block: Block): boolean => !v.is(AccountedFor, readYaml(block).value ?? []);

export function readOpenRules(text: string): Opened {
  const { header, fences, prose } = splitDocument(text);
  const { board, hasBoard, givens, unknown: inHeader, notices, ...fields } = readHeader(header);
  const blocks = fences.filter((fence) => fence.name === 'rules');
  if (!blocks.length) refuse('The file has no ```rules block. It may be cut off.');
  const lines = blocks.flatMap((block) =>
    block.text.split('\n').flatMap((line, i) => at(`Line ${block.line + i}`, () => readLine(board, line))),
  );
  const unknown = [...inHeader, ...lines.flatMap((line) => line.unknown ?? [])];
  if (fences.some((fence) => fence.name === 'drawing' && hasStrayDrawing(fence))) unknown.push('drawing');
  if (!hasBoard && !unknown.length && !lines.some((line) => line.sudoku))
    refuse(`Line ${blocks[0].line}: There is no board. Add the line "sudoku 9x9", or "board" in the header.`);
  const houses = housesOf(board, lines);
  const rules = lines.flatMap((line) => line.rule ?? []);
  return {
    puzzle: { ...fields, prose, board: { ...board, houses }, givens, rules, unread: unknown },
    format: 'Open Rules',
    notices,
  };
}
