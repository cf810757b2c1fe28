import type { ReactNode } from 'react';
import type { CageId } from '../../../src/puzzle/cages';
import type { Fact } from '../../../src/puzzle/facts';
import type { Move } from '../../../src/puzzle/position';
import type { DrawnCage } from '../../board/drawing';
import type { Scene } from '../../input/entry';
import type { KeyLook, PadKey } from '../../input/Keypad';
import { allNoted, toggle, type Pen } from '../../input/notes';
import type { Selection } from '../../input/selection';

/** What the pad shows for one tool. The number keys press its keys. */
export interface Sheet {
  help: string;
  look: KeyLook;
  keys: PadKey[];
  /** What Enter does. */
  enter?: () => void;
}

/** Everything that a sheet's keys read and change. */
export interface Desk extends Scene {
  cages: readonly DrawnCage[];
  selection: Selection;
  /** The cage that was touched last, if the tool has a use for it. */
  cage?: DrawnCage;
  pen: Pen;
  /** The cage that an arrow has been started from, without dragging. */
  source?: DrawnCage;
  play: (move: Move) => void;
  chooseCage: (cage: CageId) => void;
  setPen: (pen: Pen) => void;
  setSource: (cage: CageId | undefined) => void;
}

export type Key = Omit<PadKey, 'typed'>;

export const numbered = (keys: Key[]): PadKey[] => keys.map((key, n) => ({ ...key, typed: `${n + 1}` }));

export const noteKey = ({ position, play }: Desk, face: ReactNode, facts: Fact[]): Key => ({
  face,
  pressed: allNoted(position.facts, facts),
  press: facts.length ? () => play(toggle(position.facts, facts)) : undefined,
});
