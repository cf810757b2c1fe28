import type { Puzzle } from '../puzzle/puzzle';

export type ExportFormat = 'open-rules' | 'fpuzzles' | 'sudokupad' | 'share';

/** What was understood of a file or link. */
export interface Opened {
  /** Without whatever `unknown` names: never solve, hint or check it while that list has entries. */
  puzzle: Puzzle;
  /** The format that it came in, as players call it. */
  format: string;
  /** Constraints and drawings that we do not know, sorted, in the format's own words. */
  unknown: string[];
  /** Sentences worth showing that do not change the solution, such as fog or a transcriber's doubts. */
  notices: string[];
  /** The answer that the file carries, row by row. */
  publishedGrid?: string;
}

/** A failure that is expected, as a value: thrown errors lose their fields on the way out of the worker. */
export interface Refusal {
  error: string;
}
