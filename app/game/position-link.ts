// A position travels as the edits that make it: one for the board outside any trial, and one for each trial.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { isHole } from '../../src/grid/board';
import { digitIn } from '../../src/grid/digits';
import { afterEdits, editBetween, type Edit } from '../../src/puzzle/jottings';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { adjacentPairs } from '../../src/util/lists';
import { editSchema } from '../storage/entry-schema';
import { blankWorkings, type History } from './history';
import { openTrials } from './trials';

/** It comes last, since chat programs leave a final `-` or `_` out of a link. */
const VERSION = '1';

/** Both are many times what the fullest board needs. */
const LONGEST_PACKED = 30_000;
const MOST_BYTES = 1_000_000;

export const editsMaking = (history: History): Edit[] =>
  adjacentPairs([blankWorkings(history.puzzle), ...openTrials(history).map(({ before }) => before), history])
    .map(([from, to]) => editBetween(from, to, ['clock']))
    .filter((edit) => edit.length);

const through = (data: BlobPart, stream: CompressionStream | DecompressionStream) =>
  new Response(new Blob([data]).stream().pipeThrough(stream)).blob();

export async function packEdits(edits: readonly Edit[]): Promise<string> {
  const packed = await through(JSON.stringify(edits), new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await packed.arrayBuffer())) + VERSION;
}

/** Nothing unless they are edits that a player of this puzzle could have made. */
export function checkedEdits(puzzle: Puzzle, data: unknown): Edit[] | undefined {
  const { success, output } = v.safeParse(v.array(editSchema(puzzle)), data, { abortEarly: true });
  if (!success) return undefined;
  const start = blankWorkings(puzzle);
  const fits = (digit: number, cell: number) => {
    const given = start.position.digits[cell];
    return given
      ? digit === given
      : !digit || (puzzle.board.digits.includes(digitIn(digit)) && !isHole(puzzle.board, cell));
  };
  return afterEdits(start, output).position.digits.every(fits) ? output : undefined;
}

/** Nothing if the text is cut off or damaged. */
export async function unpackEdits(puzzle: Puzzle, text: string): Promise<Edit[] | undefined> {
  if (!text.endsWith(VERSION) || text.length > LONGEST_PACKED) return undefined;
  try {
    const json = await through(
      new Uint8Array(fromBase64url(text.slice(0, -1))),
      new DecompressionStream('deflate'),
    );
    return json.size > MOST_BYTES ? undefined : checkedEdits(puzzle, JSON.parse(await json.text()));
  } catch {
    return undefined;
  }
}
