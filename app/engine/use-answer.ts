import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Answer, Arguments, Progress, Question } from '../../src/worker/api';
import { ask } from './client';

export interface LiveAnswer<T> {
  /** The answer for the present arguments, once it has come. */
  answer?: T;
  /** `answer`, or while that is awaited the one before it, so that a display need not flicker. Never act on it. */
  latest?: T;
  pending: boolean;
  progress?: Progress;
  error?: Error;
}

interface Heard<T> extends Omit<LiveAnswer<T>, 'pending'> {
  question?: Question;
  args?: unknown[];
  settled?: boolean;
}

/**
 * Asks again whenever an argument changes, and cancels the call before. Arguments are compared by identity, so keep
 * each one stable between renders; the array itself may be new. With no arguments nothing is asked.
 */
export function useAnswer<Q extends Question>(
  question: Q,
  newArgs: Arguments<Q> | undefined,
): LiveAnswer<Answer<Q>> {
  const args = useShallow((same: typeof newArgs) => same)(newArgs);
  const [heard, setHeard] = useState<Heard<Answer<Q>>>({});

  useEffect(() => {
    if (!args) return;
    const controller = new AbortController();
    const { signal } = controller;
    const hear = (news: Heard<Answer<Q>>) => {
      if (signal.aborted) return;
      setHeard((old) => ({
        question,
        args,
        latest: old.question === question ? old.latest : undefined,
        ...news,
      }));
    };
    ask(question, args, { signal, onProgress: (progress) => hear({ progress }) }).then(
      (answer) => hear({ answer, latest: answer, settled: true }),
      (error: Error) => hear({ error, latest: undefined, settled: true }),
    );
    return () => controller.abort();
  }, [question, args]);

  if (!args || heard.question !== question) return { pending: !!args };
  const { answer, latest, progress, error, settled } = heard;
  return heard.args === args
    ? { answer, latest, progress, error, pending: !settled }
    : { latest, pending: true };
}
