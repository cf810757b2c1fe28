import type { Answer, Arguments, Question } from '../../src/worker/api';
import { connect, type AskOptions, type Connection } from './connection';

let connection: Connection | undefined;

const start = (): Connection =>
  connect(new Worker(new URL('../../src/worker/main.ts', import.meta.url), { type: 'module' }));

/** Starts the worker, if it is not running. */
export function connected(): Connection {
  if (!connection?.alive) connection = start();
  return connection;
}

/**
 * Calls an engine function in the worker. The first call starts the worker, and so does the first after a failure.
 * Errors carry a sentence that can be shown to the player.
 */
export async function ask<Q extends Question>(
  question: Q,
  args: Arguments<Q>,
  options: AskOptions = {},
): Promise<Answer<Q>> {
  return (await connected().call(question, args, options)) as Answer<Q>;
}

/**
 * As `ask`, with each of these arguments at once, where any one answer will do. All but the first get a worker for the
 * length of the race. The progress is the first one's, and so is the error if all fail.
 */
export async function race<Q extends Question>(
  question: Q,
  [first, ...others]: Arguments<Q>[],
  { signal, onProgress }: Required<AskOptions>,
): Promise<Answer<Q>> {
  const over = new AbortController();
  const options = { signal: AbortSignal.any([signal, over.signal]) };
  const own = ask(question, first, { ...options, onProgress });
  const rivals = others.map(async (args) => {
    const rival = start();
    return (await rival.call(question, args, options).finally(rival.close)) as Answer<Q>;
  });
  return Promise.any([own, ...rivals])
    .catch(() => own)
    .finally(() => over.abort());
}

/** Has a running worker begin, in its spare time, on a job that may soon be asked for with these very arguments. */
export function prepare<Q extends Question>(question: Q, args: Arguments<Q>): void {
  if (connection?.alive) connection.prepare(question, args);
}
