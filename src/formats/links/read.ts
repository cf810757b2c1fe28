import { jsonValue } from '../common/data';
import type { Opened } from '../common/opened';
import { refuse, type Refusal } from '../common/refusal';
import { unpack, unpackedLength } from '../common/compression';
import { MAX_INFLATED } from '../common/limits';
import { readFpuzzles } from '../fpuzzles/read';
import { readSudokuMaker } from '../sudokumaker/read';
import { readSudokuPad } from '../sudokupad/read';
import { shorthandValue } from '../sudokupad/shorthand';
import { FROM_LATER_RELEASE, NEWEST_SHARE_VERSION, readShare } from './share';

const SHARED = /(?:#\/p\/|%23\/p\/|^(?=pc\d[\w-]{20}))([\w -]*)/;
const SUDOKUPAD =
  /(?:sudokupad\.app|crackingthecryptic\.com)\/(?:(?:sudoku|webapp)\/)?(?:[^\s?]{0,40}\?puzzleid=)?/i;
const FPUZZLES = /f-puzzles\.com\/?\?(?:[^\s&]{0,40}&){0,5}load=/i;
const PREFIX = /^(?:fpuzzles|fpuz|scl|ctc)/;
/** Other sites and redirects take the same payloads, in their path or in a parameter. */
const ANY_SITE = /(?:[/=#]|%2[fF]|%3[dD]|(?<!\S))(?:fpuzzles|fpuz|scl|ctc)?(?=N4[\w+/%-]{20})/;
const REDIRECT = /tinyurl\.com\/|f-puzzles\.com\/?\?id=/i;

/** A SudokuPad id no longer than this names a puzzle on its server, even if it starts like a payload. */
const LONGEST_SHORT_ID = 30;

/** Trying each slash in turn takes quadratic time, so only links of an ordinary length are mended. */
const LONGEST_MENDED = 20_000;

const SHORT_LINK =
  'This is a short link: it names a puzzle on a server, and does not hold the puzzle itself. Open it in your browser, then paste the long link instead: the address that it leads to, or the one from the Export menu of f-puzzles, or from the setter.';

const SCF_LINK =
  'SudokuPad\'s "scf" links cannot be read here. Paste an f-puzzles or "scl" link, or type the grid.';

/** The object that a text spells, in JSON or in SudokuPad's shorthand. */
export function objectIn(text: string): object | undefined {
  const value = jsonValue(text) ?? shorthandValue(text);
  return typeof value === 'object' && value !== null ? value : undefined;
}

/** Goes by the keys, since a link's prefix does not always match what it holds. */
export function readObject(data: object): Opened {
  if (Array.isArray(data) && data.length === 1 && typeof data[0] === 'object' && data[0])
    return readObject(data[0]);
  if ('grid' in data) return readFpuzzles(data);
  if ('cells' in data) return readSudokuPad(data);
  if ('puzzle' in data && typeof data.puzzle === 'object' && data.puzzle && 'constraints' in data.puzzle)
    return readSudokuMaker(data.puzzle);
  if ('format' in data && data.format === 'pigeon-cage-backup')
    refuse('This is a backup, not a puzzle. Restore it from Backup, on the first screen.');
  return refuse(
    'This data is not a puzzle: it has neither the "grid" of f-puzzles nor the "cells" of SudokuPad.',
  );
}

interface Link {
  /** In the Base64 alphabet. */
  payload: string;
  read: (data: object) => Opened;
}

function foreignLink(text: string): Link {
  const [escaped] = /^[\w+/=% -]*/.exec(text) ?? [''];
  // A link that has passed through a redirect is escaped twice.
  const payload = escaped.replace(/%(?:25)?[\da-f]{2}/gi, (code) =>
    String.fromCharCode(parseInt(code.slice(-2), 16)),
  );
  // lz-string's other alphabet has `-` for `/`.
  return { payload: payload.replaceAll(' ', '+').replaceAll('-', '/'), read: readObject };
}

function sharedLink(id: string): Link | Refusal {
  const [prefix, version] = /^(?:pc(\d+))?/.exec(id)!;
  if (Number(version) > NEWEST_SHARE_VERSION) return { error: FROM_LATER_RELEASE };
  const payload = id.slice(prefix.length).replaceAll('-', '+').replaceAll('_', '/');
  return { payload, read: readShare };
}

function after(pattern: RegExp, text: string): string | undefined {
  const match = pattern.exec(text);
  return match ? text.slice(match.index + match[0].length) : undefined;
}

/** `hosted` is what follows SudokuPad's address in a short link. */
function findLink(text: string): Link | (Refusal & { hosted?: string }) | undefined {
  const shared = SHARED.exec(text);
  if (shared) return sharedLink(shared[1]);
  const loaded = after(FPUZZLES, text);
  if (loaded !== undefined) return foreignLink(loaded);
  const hosted = after(SUDOKUPAD, text);
  const id = hosted ?? text;
  const packed = after(PREFIX, id) ?? id;
  const long = id.split('?')[0].length > LONGEST_SHORT_ID;
  // A name may start like a payload, but a long one is in lower case, and a short one has no prefix as well.
  const isPayload = long
    ? packed.startsWith('N4') || (packed !== id && /^[^\s?A-Z]*[A-Z]/.test(packed))
    : hosted !== undefined && packed !== id && packed.startsWith('N4');
  if (isPayload) return foreignLink(packed);
  const elsewhere = after(ANY_SITE, text);
  if (elsewhere !== undefined) return foreignLink(elsewhere);
  if (long && id.startsWith('scf')) return { error: SCF_LINK };
  return hosted !== undefined || REDIRECT.test(text) ? { error: SHORT_LINK, hosted } : undefined;
}

/** A space may be a `+` that a form spoilt, or may have come with the wrapping, so each reading is tried. */
function unwrapped(text: string): string[] {
  const lines = text.split('\n');
  const bare = lines.map((line) => line.replace(/^[\s>]+/, '').trim());
  return [...new Set([lines.join(''), bare.join(''), bare.join('').replace(/\s/g, '')])];
}

/** A server may collapse `//` in a path to `/`. SudokuPad still opens such links, so they get published. */
function slashRestored({ payload, read }: Link): Link[] {
  if (payload.length > LONGEST_MENDED) return [];
  return [...payload.matchAll(/\//g)]
    .slice(0, 300)
    .map(({ index }) => ({ payload: `${payload.slice(0, index)}/${payload.slice(index)}`, read }))
    .filter((link) => (unpackedLength(link.payload) ?? Infinity) <= MAX_INFLATED);
}

function firstThatOpens(links: Link[]): Opened | undefined {
  for (const link of links) {
    const data = objectIn(unpack(link.payload) ?? '');
    if (data) return link.read(data);
  }
  return undefined;
}

/** Reads a link, or the payload of one. Gives nothing if the text is neither. */
export function readLink(text: string): Opened | undefined {
  const links = unwrapped(text)
    .flatMap((line) => findLink(line) ?? [])
    .map((link) => ('error' in link ? refuse(link.error) : link));
  if (!links.length) return undefined;
  return (
    firstThatOpens(links) ??
    firstThatOpens(slashRestored(links[0])) ??
    refuse('This link is cut off or damaged. Copy the whole of it again.')
  );
}

/** Whether a text is a link, even one that cannot be read. */
export const isLink = (text: string): boolean => findLink(text) !== undefined;

const LINK_START =
  /(?<![\w=/%.+-])(?=https?:\/\/|www\.|sudokupad\.app|f-puzzles\.com|(?:fpuzzles|fpuz|scl|ctc|pc\d)?N4I[gk])/;

/** The links in a text that hold a puzzle. One that is written twice, as in Markdown, counts once. */
export function splitLinks(text: string): string[] {
  const links = new Map<string, string>();
  for (const piece of text.split(LINK_START)) {
    const link = findLink(unwrapped(piece).at(-1)!);
    if (!link || 'error' in link) continue;
    const key = link.payload.replace(/=.*/, '');
    if (!links.has(key)) links.set(key, piece);
  }
  return [...links.values()];
}

/** The name in a short SudokuPad link, such as `9271gm2xbx` or `setter/title`. No part of it can lead to another path. */
export function shortIdIn(text: string): string | undefined {
  const link = findLink(text);
  const hosted = link && 'error' in link ? link.hosted : undefined;
  const [id] = /^\w[\w.~-]{0,99}(\/\w[\w.~-]{0,99}){0,3}/.exec(hosted ?? '') ?? [];
  return id?.replace(/\.+$/, '');
}
