import { proxy, wrap, type Endpoint } from 'comlink';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { remembered } from '../../src/util/remember';
import type { CallId, Identity, Progress, WorkerApi } from '../../src/worker/api';
import { watchdog } from './watchdog';

export interface AskOptions {
  /** Cancels the call, which then rejects with the signal's reason: an `AbortError` by default. */
  signal?: AbortSignal;
  /** Hears from a long job a few times a second. */
  onProgress?: (progress: Progress) => void;
}

export interface Connection {
  /** False once the worker has failed or been closed. Its calls have been rejected, and it takes no more. */
  alive: boolean;
  call: (question: string, args: unknown[], options: AskOptions) => Promise<unknown>;
  prepare: (question: string, args: unknown[]) => void;
  close: () => void;
}

interface Waiting extends AskOptions {
  reject: (error: unknown) => void;
}

let lastNumber = 0;
const numberOf = remembered<object, number>(() => ++lastNumber);

const isPuzzle = (value: unknown): value is Puzzle =>
  typeof value === 'object' && value !== null && 'board' in value && 'rules' in value;

const identityOf = (value: unknown): Identity | undefined =>
  isPuzzle(value)
    ? { puzzle: numberOf(value), board: numberOf(value.board), rules: numberOf(value.rules) }
    : undefined;

/** One worker's life. Comlink never settles a call to a worker that has failed, so that is done here. */
export function connect(worker: Endpoint & Pick<Worker, 'terminate'>): Connection {
  const remote = wrap<WorkerApi>(worker);
  const waiting = new Map<CallId, Waiting>();
  let lastId = 0;
  /** The puzzle that was sent last, which the worker still has. */
  let held: unknown;

  const watch = watchdog({
    needed: () => waiting.size > 0,
    loaded: remote.listen(proxy((id, progress) => waiting.get(id)?.onProgress?.(progress))),
    ping: () => remote.ping(),
    onSilence: () => fail('The solver stopped answering. Try again.'),
  });

  function fail(message: string) {
    connection.alive = false;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(new Error(message));
  }

  worker.addEventListener('error', () => fail('The solver could not run. Try again, or reload the page.'));

  async function send<T>(
    post: (args: unknown[], identities: (Identity | undefined)[]) => Promise<T>,
    args: unknown[],
  ) {
    const unknown = args.map((arg) => (arg === held ? undefined : arg));
    held = args.findLast(isPuzzle) ?? held;
    try {
      return await post(unknown, args.map(identityOf));
    } catch (error) {
      // The message may never have left.
      held = undefined;
      throw error;
    }
  }

  const connection: Connection = {
    alive: true,
    close: () => fail('The solver was stopped.'),
    prepare: (question, args) => void send((...sent) => remote.prepare(question, ...sent), args),
    async call(question, args, { signal, onProgress }) {
      signal?.throwIfAborted();
      const id = ++lastId;
      const abort = () => {
        waiting.get(id)?.reject(signal?.reason);
        void remote.cancel(id);
      };
      signal?.addEventListener('abort', abort);
      try {
        return await new Promise((resolve, reject) => {
          waiting.set(id, { reject, onProgress });
          watch();
          send((...sent) => remote.call(id, question, ...sent), args).then(resolve, reject);
        });
      } finally {
        waiting.delete(id);
        signal?.removeEventListener('abort', abort);
      }
    },
  };
  return connection;
}
