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
