import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import type { Digit } from '../../grid/digits';
import type { Move } from '../../puzzle/position';
import type { Level } from '../../puzzle/puzzle';
import type { Claim, StandingId } from './claim';

export interface CellDigit {
  cell: Cell;
  digit: Digit;
}

/** What to light on the board. */
export interface Focus {
  cells: Cell[];
  cages: CageId[];
}

/** A sentence, with what to light while it is read. */
export interface Reason {
  text: string;
  lit: Focus;
  /** The reasons for it, to be read in order. There are none where the board or a rule shows it. */
  why?: Reason[];
}

/** A line of a proof. */
export interface ProofLine extends Reason {
  claim: Claim;
  why?: ProofLine[];
}

export interface Proof {
  /** The gist, in a sentence or two. */
  text: string;
  /** The whole argument, to be read in order. */
  why: ProofLine[];
  /** How many alternatives a reader must go through: at least 1. */
  cases: number;
}

/** What is true of every pigeon cage on a board. */
export interface StandingFact extends Reason {
  id: StandingId;
  /** Says what it is about without giving it away. */
  title: string;
}

/** One deduction, as plain data. A hint reveals `look`, then `name` and `idea`, then `text`, then `move`. */
export interface Step extends Proof {
  /** The same for the same deduction, so that it can be skipped. */
  key: string;
  /** A stable id, such as `only-successor`. */
  technique: string;
  /** The technique as players call it: "Only possible successor". */
  name: string;
  level: Level;
  /** "Look at cage B." Gives nothing away. */
  look: string;
  /** What `look` speaks of. */
  where: Focus;
  /** The technique in general terms. */
  idea: string;
  /** What the reasoning rests on. */
  because: Focus;
  /** "This will place r3c2." Only on a step that prepares for a later one. */
  leadsTo?: Reason;
  move: Move;
  place: CellDigit[];
  eliminate: CellDigit[];
  /** A what-if: the supposition, each consequence, and last the contradiction. None of it is kept. */
  trail?: TrailStep[];
}

export interface TrailStep {
  text: string;
  why: ProofLine[];
  because: Focus;
  move: Move;
}
