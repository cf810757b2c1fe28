import { cleanLine } from '../../util/clean-text';

/** A failure that is expected, as a value: thrown errors lose their fields on the way out of the worker. */
export interface Refusal {
  error: string;
}

/** An expected failure on its way out of a reader or writer. Its message is for the user. */
class Refused extends Error {}

export function refuse(reason: string): never {
  throw new Refused(cleanLine(reason));
}

/** Runs `work`, giving its refusal as a value. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { error: error.message };
    throw error;
  }
}

/** Runs `work`, saying where it was if it refuses: "Line 3: …". */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) refuse(`${place}: ${error.message}`);
    throw error;
  }
}

/** A piece of the user's input, short enough for a message. */
export const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
