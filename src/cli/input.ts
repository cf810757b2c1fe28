import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { open } from '../engine/files';
import { MAX_INPUT, TOO_LARGE } from '../formats/common/limits';
import type { Opened, Refusal } from '../formats/common/opened';

/** A link, a killer string or a grid, given in the place of a file's name. */
const INLINE = /^(https?:\/\/|(www\.)?(f-puzzles\.com|sudokupad\.app)\/|3x3:|[\d.]{81}$)/;

/** Stops at the size limit, so that a huge file or an endless stream is refused at once. */
async function readText(file: string): Promise<string | Refusal> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > MAX_INPUT) return { error: TOO_LARGE };
      chunks.push(chunk);
    }
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? String(error);
    return { error: `The file cannot be read: ${cause}.` };
  }
  return Buffer.concat(chunks).toString();
}

/** The puzzle in a file, unless any part of it is a rule that we do not know. */
export async function openFile(file: string): Promise<Opened | Refusal> {
  const text = INLINE.test(file) ? file : await readText(file);
  const opened = typeof text === 'string' ? open(text) : text;
  if ('error' in opened || !opened.puzzle.unread) return opened;
  return {
    error: `This puzzle has rules or drawings that Pigeon Cage does not know: ${opened.puzzle.unread.join(', ')}.`,
  };
}
