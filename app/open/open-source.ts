import type { Opened, Refusal } from '../../src/worker/api';
import { ask } from '../engine/client';

/** Well past the engine's limit, so that it still refuses a huge file and the page need not read all of it. */
const MOST_BYTES_READ = 4 * 2 ** 20;

/** Reads a puzzle from text or a file. Never rejects. */
export async function openSource(source: string | File): Promise<Opened | Refusal> {
  if (source instanceof File && source.type.startsWith('image/'))
    return {
      error: 'A picture cannot be read, but copying its grid into the editor takes only a minute or two.',
    };
  try {
    const text = typeof source === 'string' ? source : await source.slice(0, MOST_BYTES_READ).text();
    return await ask('open', [text]);
  } catch (error) {
    return { error: (error as Error).message };
  }
}
