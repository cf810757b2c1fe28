import { useEffect, useState } from 'react';

export interface Loaded<T, Progress = never> {
  /** What the present `load` gave, once it has come. */
  value?: T;
  /** `value`, or while that is awaited the one before it, so that a display need not flicker. Never act on it. */
  latest?: T;
  pending: boolean;
  progress?: Progress;
  error?: Error;
}

export type Load<T, Progress = never> = (options: {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}) => Promise<T>;

/** The result of `load`. Whenever it is a different function it runs again, and the run before is cancelled. */
export function useLoaded<T, Progress = never>(load: Load<T, Progress> | undefined): Loaded<T, Progress> {
  const [heard, setHeard] = useState<{ from: typeof load; loaded: Loaded<T, Progress> }>();

  useEffect(() => {
    if (!load) return;
    const controller = new AbortController();
    const { signal } = controller;
    const hear = (news: Loaded<T, Progress>) => {
      if (!signal.aborted)
        setHeard((old) => ({ from: load, loaded: { latest: old?.loaded.latest, ...news } }));
    };
    load({ signal, onProgress: (progress) => hear({ progress, pending: true }) }).then(
      (value) => hear({ value, latest: value, pending: false }),
      (error: Error) => hear({ error, latest: undefined, pending: false }),
    );
    return () => controller.abort();
  }, [load]);

  if (!load) return { pending: false };
  return heard?.from === load ? heard.loaded : { latest: heard?.loaded.latest, pending: true };
}

/** For work that the player sets off, where only the latest counts. Work that follows from props is `useLoaded`'s. */
export function oneAtATime() {
  let controller: AbortController | undefined;
  const cancel = (): void => controller?.abort();
  /** Cancels the work under way, and gives the signal for the next. */
  function start(): AbortSignal {
    cancel();
    controller = new AbortController();
    return controller.signal;
  }
  return { start, cancel };
}
