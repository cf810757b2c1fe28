import type { Board, Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import type { Clue } from '../kinds/registry';

/** A drawn cage. Its digits differ unless `repeats`, and add up to `sum` if it has one. */
export interface KillerRule {
  kind: 'killer';
  cells: Cell[];
  sum?: number;
  repeats?: boolean;
}

/** What is printed of a cage whose shape may be hidden. */
export interface CageClue {
  /** The cage's first cell in reading order. */
  clue: Cell;
  /** Cells that it is known to hold: ascending, the clue included. */
  known: Cell[];
}

export interface ShapesRule {
  kind: 'shapes';
  size: number;
  cages: (CageClue & { sum: number })[];
  /** Cells in none of these cages. */
  free: Cell[];
}

/** `3-51`: the loop has 3 cages, and their digits total 51. */
export interface LoopLabel {
  cages: number;
  total: number;
}

/** A drawn pigeon cage is one whose four cells are all known. */
export interface PigeonRule {
  kind: 'pigeon';
  cages: (CageClue & { label?: LoopLabel })[];
  free: Cell[];
}

/** Cages of separate declarations are independent, and may overlap. */
export type CageRule = KillerRule | ShapesRule | PigeonRule;

/** One declaration. */
export type Rule = CageRule | Clue;

export interface Puzzle {
  title: string;
  setter: string;
  /** The setter's own wording of the rules, as plain text. */
  prose: string;
  /** Where it was published, or ''. */
  source: string;
  board: Board;
  /** One entry a cell; 0 where there is no given. */
  givens: Digit[];
  rules: Rule[];
  /** The answer that its file stores: one entry a cell, 0 where the file does not say. */
  answer?: Digit[];
  /** What its file holds that no rule here accounts for, in players' words. */
  unread?: string[];
  /** Its transcriber's doubts, which Open Rules calls flags. */
  doubts?: string[];
  /** It comes from the editor, where the rules are whole whatever the prose says. */
  setHere?: true;
}

/**
 * What a verdict rests on. `rules`: those that were read. `answer`: the one that the file stores, since the rules
 * may be incomplete. `none`: neither, so no grid is ever called solved.
 */
export type Basis = 'rules' | 'answer' | 'none';

export const PIGEON_SIZE = 4;

/** The kinds of puzzle that we generate. */
export const KINDS = ['pigeon', 'shapes', 'hidden-pigeon'] as const;
export type Kind = (typeof KINDS)[number];

/** Easiest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'search'] as const;
export type Level = (typeof LEVELS)[number];

/** A level that can be reached by reasoning alone. */
export type HumanLevel = Exclude<Level, 'search'>;
