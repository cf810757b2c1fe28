import type { Job } from '../util/job';
import type { WorkerApi } from './api';
import { puzzleMemory } from './puzzle-memory';
import { scheduler } from './scheduler';

const isJob = (value: unknown): value is Job<unknown> =>
  Object.prototype.toString.call(value) === '[object Generator]';

/** Puts a set of functions behind the worker's API. */
export function serve(functions: Record<string, (...args: never[]) => unknown>): WorkerApi {
  const jobs = scheduler();
  const recall = puzzleMemory();
  let report: Parameters<WorkerApi['listen']>[0] | undefined;
  return {
    async call(id, question, args, identities) {
      const result = functions[question](...(args.map((arg, n) => recall(arg, identities?.[n])) as never[]));
      return isJob(result) ? jobs.run(id, result, (progress) => report?.(id, progress)) : result;
    },
    cancel: jobs.cancel,
    listen(listener) {
      report = listener;
    },
    ping() {},
  };
}
