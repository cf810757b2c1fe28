import { jsonValue } from '../common/data';
import { quoted, refuse } from '../common/refusal';

/** `[id:] [not]... kind`, and whatever follows, unread: kinds that we do not know have grammars of their own. */
export interface RuleLine {
  kind: string;
  negated: boolean;
  rest: string;
}

const ID = /^(?:[\p{L}\p{M}\d_.-]+|"(?:[^"\\]|\\.)*")\s*:(?!\/\/)\s*/u;
/** A kind may be named by the address of its page in the library. */
const LIBRARY_PAGE = /^https:\/\/rules\.sudoku-sleuth\.com\/(?:rules\/)?([a-z\d-]+)\.md$/i;
const COMMENT = /^#(\s|$)/;

/** Gives nothing for a blank line or a comment. */
export function splitLine(line: string): RuleLine | undefined {
  const text = line.trim();
  if (!text || COMMENT.test(text)) return undefined;
  const [, nots, written, rest] =
    /^((?:not\s+)*)(#?[a-z]\S*)([^]*)$/i.exec(text.replace(ID, '')) ??
    refuse(`${quoted(text)} does not start with the name of a rule.`);
  const kind = written.replace(LIBRARY_PAGE, '$1');
  return {
    kind: kind.includes('/') ? kind : kind.toLowerCase(),
    negated: nots.split(/\s+/).length % 2 === 0,
    rest,
  };
}

/** Cuts at spaces outside strings and brackets, and stops at a comment. */
function wordsOf(text: string): string[] {
  const words = [''];
  let depth = 0;
  for (const { 0: piece, index } of text.matchAll(/"(?:[^"\\]|\\.)*"?|\s+|[^]/g)) {
    if (depth === 0 && !words.at(-1) && COMMENT.test(text.slice(index, index + 2))) break;
    if (piece === '[' || piece === '{') depth++;
    if (piece === ']' || piece === '}') depth--;
    if (depth === 0 && !piece.trim()) words.push('');
    else words[words.length - 1] += piece;
  }
  if (depth > 0) refuse('A bracket is never closed. Each rule must be on one line.');
  return words.filter(Boolean);
}

const CELL_PATH = /^r\d+c\d+([-,]|$)/i;

const cellsOfPath = (path: string): string[] => path.split(/[-,]/).filter(Boolean);

/** A list may hold paths without quotes: `[r1c1-r1c2, r2c1-r2c2]`. */
const withPathsAsLists = (word: string): string =>
  word.replace(/"(?:[^"\\]|\\.)*"?|r\d+c\d+(?:-r\d+c\d+)*/gi, (piece) =>
    piece.startsWith('"') ? piece : JSON.stringify(piece.includes('-') ? cellsOfPath(piece) : piece),
  );

function valueOf(word: string): unknown {
  if (CELL_PATH.test(word)) return cellsOfPath(word);
  const value = jsonValue(word.startsWith('[') ? withPathsAsLists(word) : word);
  if (value === undefined && /^["[{]/.test(word)) refuse(`${quoted(word)} is not valid JSON.`);
  return value === undefined ? word : value;
}

/**
 * The `name value` pairs of a line. A leading list of cells comes out under the name `cells`, as does `line`, and a
 * keyword under the name that it is a value of.
 */
export function readArguments(
  rest: string,
  keywords?: { name: string; words: string[] },
): Map<string, unknown> {
  const words = wordsOf(rest);
  const pathEnd = words.findIndex((word) => !CELL_PATH.test(word));
  const path = words.splice(0, pathEnd < 0 ? words.length : pathEnd);
  if (path.length) words.unshift('cells', path.join());
  const values = new Map<string, unknown>();
  for (let i = 0; i < words.length;) {
    const word = words[i++];
    const bare = word.toLowerCase().replace(/^"(.*)"$/, '$1');
    // The same words also name lists of pairs.
    const isKeyword = keywords?.words.includes(bare) && !words[i]?.startsWith('[');
    const name = keywords && isKeyword ? keywords.name : bare.replace(/^line$/, 'cells');
    if (!/^[a-z][\w-]*$/.test(name)) refuse(`${quoted(word)} stands where a parameter's name should.`);
    if (!isKeyword && i === words.length) refuse(`${quoted(name)} has no value.`);
    if (values.has(name)) refuse(`${quoted(name)} is given twice.`);
    values.set(name, isKeyword ? bare : valueOf(words[i++]));
  }
  return values;
}
