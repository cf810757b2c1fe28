import { meaningsOn, ruleKey } from '../../puzzle/meanings';
import type { Puzzle } from '../../puzzle/puzzle';
import { cleanLine } from '../../util/clean-text';
import { unique } from '../../util/lists';
import { withStoredAnswer } from '../common/answer';
import { checkRuleLines } from '../common/limits';
import { ruleCalled, type Opened } from '../common/opened';
import { refuse } from '../common/refusal';
import { isStillSetHere } from '../common/set-here';
import { withRemarks } from '../common/stray-fields';
import { validRules } from '../common/validate';
import { readDefinitions } from './definitions';
import { splitDocument } from './document';
import { readDrawings } from './drawings';
import { withExactClues } from './exact-clues';
import { readHeader } from './header';
import { readLines } from './read-line';

const idOf = (line: string): string => /^\s*"?([^\s":]*)/.exec(line)![1];

/** We write what drawings mean as rule lines too, for other programs. A meaning whose lines are gone goes too. */
function withMeaningsApart(puzzle: Puzzle): Puzzle {
  if (!puzzle.meanings) return puzzle;
  const { board, rules } = validRules(puzzle);
  const written = new Set(rules.map(ruleKey));
  const meanings = puzzle.meanings.filter(
    (each) => each.off ?? each.rules.every((rule) => written.has(ruleKey(rule))),
  );
  const meant = new Set(meaningsOn({ meanings }).flatMap((each) => each.rules.map(ruleKey)));
  return { ...puzzle, board, meanings, rules: rules.filter((rule) => !meant.has(ruleKey(rule))) };
}

export function readOpenRules(text: string): Opened {
  const { header, fences, prose } = splitDocument(text);
  const {
    board,
    hasBoard,
    unknown: inHeader,
    notices,
    answer,
    remarks,
    exact,
    setHere: mark,
    unread: inWords = [],
    ...fields
  } = readHeader(header);
  const blocks = fences.filter((fence) => fence.name === 'rules');
  if (!blocks.length) refuse('The file has no ```rules block. It may be cut off.');
  const written = blocks
    .flatMap((block) => block.text.split('\n').map((line, i) => ({ line, number: block.line + i })))
    .filter(({ line }) => line.trim());
  checkRuleLines(written.length);
  const declared = readLines(
    board,
    written.map(({ line }) => line),
    (i) => `Line ${written[i].number}`,
    readDefinitions(fences.filter(({ name }) => name === 'custom-rules')),
  );
  const lines = declared.lines.flatMap((all, i) =>
    all.map((read) => ({ ...read, id: idOf(written[i].line) })),
  );
  const unknown = [...inHeader, ...lines.flatMap((line) => (line.unknown ? ruleCalled(line.unknown) : []))];
  if (!hasBoard && !unknown.length && !lines.some((line) => line.sudoku))
    refuse(`Line ${blocks[0].line}: There is no board. Add the line "sudoku 9x9", or "board" in the header.`);
  const unknownIds = lines.flatMap((line) => (line.unknown ? line.id : []));
  const drawn = fences
    .filter(({ name }) => name === 'drawing')
    .map((fence) => readDrawings(board, fence, unknownIds));
  const rules = lines.flatMap((line) => line.rule ?? []);
  const read = {
    ...fields,
    prose: withRemarks(prose, remarks),
    board: declared.board,
    rules: withExactClues(declared.board, rules, exact),
    drawings: drawn.flatMap(({ glyphs }) => glyphs),
    unread: [...inWords, ...unknown, ...drawn.flatMap(({ unread }) => unread)],
  };
  const puzzle = { ...read, setHere: isStillSetHere(mark, read) };
  const all = [...notices, ...unique(lines.flatMap(({ notice }) => (notice ? cleanLine(notice) : [])))];
  return withStoredAnswer({ puzzle: withMeaningsApart(puzzle), format: 'Open Rules', notices: all }, answer);
}
