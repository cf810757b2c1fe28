import type { Opened, Refusal, Several, ShortLink } from '../../src/worker/api';
import { ask } from '../engine/client';

/** Well past the engine's limit, so that it still refuses a huge file and the page need not read all of it. */
const MOST_BYTES_READ = 4 * 2 ** 20;

export const isPicture = (file: File): boolean => file.type.startsWith('image/');

/** Reads a puzzle from text or a file. Never rejects. */
export async function openSource(source: string | File): Promise<Opened | Several | ShortLink | Refusal> {
  if (source instanceof File && isPicture(source))
    return {
      error: 'A picture cannot be read, but copying its grid into the editor takes only a minute or two.',
    };
  try {
    const input =
      typeof source === 'string'
        ? source
        : new Uint8Array(await source.slice(0, MOST_BYTES_READ).arrayBuffer());
    return await ask('openAndInterpret', [input]);
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** The one request that the page ever makes to another site, and only when the player asks for it. */
const API = 'https://sudokupad.app/api/puzzle/';
const MOST_SECONDS = 15;
const MOST_BYTES = 2 ** 20;

const INSTEAD = 'Open the link in your browser, and paste the long link that the setter or f-puzzles gives.';

async function boundedText(body: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string | undefined> {
  const reader = body.getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      return undefined;
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** The text that SudokuPad keeps under an id. Never rejects. */
export async function fetchShortLink(id: string, cancelled: AbortSignal): Promise<string | Refusal> {
  const timeout = AbortSignal.timeout(MOST_SECONDS * 1000);
  try {
    const response = await fetch(API + id.split('/').map(encodeURIComponent).join('/'), {
      credentials: 'omit',
      redirect: 'error',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.any([cancelled, timeout]),
    });
    if (response.status === 404)
      return { error: 'sudokupad.app has no puzzle by that name. Check that the link is whole.' };
    if (!response.ok || !response.body)
      return { error: `sudokupad.app answered with error ${response.status}. Try again later.` };
    return (
      (await boundedText(response.body)) ?? {
        error: 'What sudokupad.app sent is larger than 1 MB, the limit for a puzzle.',
      }
    );
  } catch {
    if (timeout.aborted)
      return { error: `sudokupad.app did not answer within ${MOST_SECONDS} seconds. Try again later.` };
    return {
      error: `sudokupad.app could not be reached, or would not share the puzzle with this page. ${INSTEAD}`,
    };
  }
}
