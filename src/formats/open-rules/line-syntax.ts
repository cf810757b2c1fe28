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

function valueOf(word: string): unknown {
  if (CELL_PATH.test(word)) return word.split(/[-,]/).filter(Boolean);
  const value = jsonValue(word);
  if (value === undefined && /^["[{]/.test(word)) refuse(`${quoted(word)} is not valid JSON.`);
  return value === undefined ? word : value;
}

/**
 * The `name value` pairs of a line. A leading list of cells comes out under the name `cells`, and a word that may stand
 * `alone` under the name that it is a value of.
 */
export function readArguments(rest: string, alone: ReadonlyMap<string, string>): Map<string, unknown> {
  const words = wordsOf(rest);
  const pathEnd = words.findIndex((word) => !CELL_PATH.test(word));
  const path = words.splice(0, pathEnd < 0 ? words.length : pathEnd);
  if (path.length) words.unshift('cells', path.join());
  const values = new Map<string, unknown>();
  for (let i = 0; i < words.length; i += 2) {
    const owner = alone.get(words[i].toLowerCase());
    if (owner) words.splice(i, 1, owner, words[i].toLowerCase());
    const name = words[i].toLowerCase();
    if (!/^[a-z][\w-]*$/.test(name)) refuse(`${quoted(words[i])} stands where a parameter's name should.`);
    if (i + 1 === words.length) refuse(`${quoted(name)} has no value.`);
    if (values.has(name)) refuse(`${quoted(name)} is given twice.`);
    values.set(name, valueOf(words[i + 1]));
  }
  return values;
}
