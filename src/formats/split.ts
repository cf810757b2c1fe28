import { jsonValue } from './common/data';
import { orRefusal } from './common/refusal';
import { splitLinks } from './links/read';
import { splitGrids } from './typed/grid';
import { oneLineGrids, withoutOneLineGrids } from './typed/surroundings';

/* Finds where one puzzle ends and the next begins, without reading any, since a collection may hold thousands. */

/** A header counts only if a rules block follows it: a setter's prose may quote one. */
function caseFiles(text: string): string[] {
  const lines = text.split('\n');
  const starts: number[] = [];
  let dashes = 0;
  let header: number | undefined;
  lines.forEach((line, i) => {
    if (line.trim() === '---') dashes = i;
    if (/^\s*format: *["']?open-rules/.test(line)) header = dashes;
    if (header !== undefined && /^\s*(```+|~~~+) *rules\b/i.test(line) && header !== starts.at(-1))
      starts.push(header);
  });
  return starts.map((start, i) => lines.slice(start, starts[i + 1]).join('\n'));
}

const isObject = (value: unknown): boolean => typeof value === 'object' && !!value && !Array.isArray(value);

/** A JSON list of puzzles, or one to a line. */
function jsonObjects(text: string): string[] {
  const list = jsonValue(text);
  if (Array.isArray(list) && list.every(isObject)) return list.map((each) => JSON.stringify(each));
  if (isObject(list)) return [text];
  const parts = text.split(/(?<=\})\s*?\n(?=\{)/);
  return parts.every((part) => part.startsWith('{')) ? parts : [];
}

/** Each may be wrapped over several lines, and ends where the digits do. */
const killerStrings = (text: string): string[] => text.match(/3x3:d?:k:[\d:\s]*?(?=3x3:|[^\d:\s]|$)/gi) ?? [];

/** The text of each puzzle that can be told apart. With fewer than two, the text is better read whole. */
export function splitPuzzles(text: string): string[] {
  const trimmed = text.trim();
  for (const split of [caseFiles, jsonObjects]) {
    const parts = split(trimmed);
    if (parts.length) return parts;
  }
  const coded = [...splitLinks(withoutOneLineGrids(trimmed)), ...killerStrings(trimmed)];
  if (coded.length) return [...coded, ...oneLineGrids(trimmed)];
  const grids = orRefusal(() => splitGrids(text));
  return 'error' in grids ? [] : grids;
}
