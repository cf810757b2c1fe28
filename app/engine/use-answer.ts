import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Answer, Arguments, Progress, Question } from '../../src/worker/api';
import { useLoaded, type Loaded } from '../ui/use-loaded';
import { ask } from './client';
import type { AskOptions } from './connection';

export type LiveAnswer<T> = Omit<Loaded<T, Progress>, 'value'> & { answer?: T };

/**
 * Loads the engine's answer to a question that stays the same. Arguments are compared by identity, so keep each one
 * stable between renders; the array itself may be new. With no arguments nothing is asked.
 */
export function useAnswer<Q extends Question>(
  question: Q,
  newArgs: Arguments<Q> | undefined,
): LiveAnswer<Answer<Q>> {
  const args = useShallow((same: typeof newArgs) => same)(newArgs);
  const load = useMemo(
    () => args && ((options: AskOptions) => ask(question, args, options)),
    [question, args],
  );
  const { value: answer, ...rest } = useLoaded<Answer<Q>, Progress>(load);
  return { answer, ...rest };
}
