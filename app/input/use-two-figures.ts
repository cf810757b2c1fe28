import { useRef } from 'react';
import type { Digit } from '../../src/grid/digits';
import type { Command } from './keys';
import type { Selection } from './selection';

/** A figure that comes later than this after a 1 is a digit of its own. */
const SECOND_FIGURE_MS = 700;

export const TWO_FIGURES_HELP = 'For 10 and up, type both figures quickly.';

interface One {
  time: number;
  selection: Selection;
  takeBack: () => void;
}

/**
 * Lets 10 to 16 be typed as two keys. The 1 acts at once, and is taken back if a second figure follows. The function
 * that this returns hears every command, with the digits that the pad has, and gives the command that the keys have made.
 * `mark` notes how things stand, and returns what puts them back.
 */
export function useTwoFigures(mark: () => () => void) {
  const last = useRef<One>(undefined);
  return (command: Command, selection: Selection, digits: readonly Digit[] = []): Command => {
    const one = last.current;
    last.current = undefined;
    if (command.type !== 'number') return command;
    const time = performance.now();
    const digit = 10 + command.digit;
    if (one?.selection === selection && time - one.time < SECOND_FIGURE_MS && digits.includes(digit)) {
      one.takeBack();
      return { ...command, digit };
    }
    if (command.digit === 1) last.current = { time, selection, takeBack: mark() };
    return command;
  };
}
