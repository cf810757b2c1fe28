import { cagesOf, type Cage } from '../../src/puzzle/cages';
import { KINDS, type Kind, type Puzzle } from '../../src/puzzle/puzzle';

const MAKES: Record<Kind, (cage: Cage) => boolean> = {
  pigeon: ({ kind, hidden }) => kind === 'pigeon' && !hidden,
  shapes: ({ kind }) => kind === 'shapes',
  'hidden-pigeon': ({ kind, hidden }) => kind === 'pigeon' && hidden,
};

/** Which of our own kinds of puzzle this is, whatever other rules it has. Nearly always one, or none. */
export const kindsIn = (puzzle: Puzzle): Kind[] => KINDS.filter((kind) => cagesOf(puzzle).some(MAKES[kind]));
