import { erasing, jotsOf, type Edit } from '../../../src/puzzle/jottings';
import type { Situation } from './controls';
import { numbered, type ToolPad } from './pad';

const PAGES = ['ABCDEFGHI', 'JKLMNOPQR', 'STUVWXYZ'];

/** Writes the letter in every selected cell that is empty, or takes it out of all of them if all have it. */
export function spell({ position, jottings, selection }: Situation, letter: string): Edit {
  const empty = selection.filter((cell) => !position.digits[cell]);
  const written = jotsOf(jottings, 'letter').filter(
    (jot) => jot.letter === letter && empty.includes(jot.cell),
  );
  return written.length === empty.length
    ? written.map(erasing)
    : empty.map((cell) => ({ jot: { type: 'letter', cell, letter } }));
}

export function letterPad(now: Situation): ToolPad {
  const letterPage = (now.letterPage + 1) % PAGES.length;
  const next = PAGES[letterPage];
  return {
    help: 'Type or press a letter, to stand for a digit not yet known. Esc goes back to digits.',
    look: 'digits',
    keys: numbered(
      PAGES[now.letterPage].split('').map((face) => ({ face, press: () => ({ jots: spell(now, face) }) })),
    ),
    turn: { face: `${next[0]} to ${next.at(-1)}`, press: () => ({ letterPage }) },
  };
}
