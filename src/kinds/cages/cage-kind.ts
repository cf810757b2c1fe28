import type * as v from 'valibot';
import type { Board, Cell } from '../../grid/board';
import type { Glyph } from '../../grid/glyph';
import type { RuleKind } from '../parts/kind';
import type { LoopLabel } from './loop-labels';

/** What a puzzle prints of a cage of any kind. */
export interface PrintedCage {
  kind: string;
  size: number;
  clue: Cell;
  /** Ascending, the clue included. */
  known: Cell[];
  free: Cell[];
  sum?: number;
  label?: LoopLabel;
  repeats: boolean;
  /** Its declaration leaves cells to be found. "In no cage", walls and joins speak of these cages only. */
  hidden: boolean;
}

/** A kind of rule whose cages have letters and take notes. */
export interface CageKind<Rule extends { kind: string }> extends RuleKind<Rule['kind'], Omit<Rule, 'kind'>> {
  /**
   * A declaration has many cages, each with a clue in its first cell and perhaps other cells to be found. It takes a
   * drawing to tell whether a grid keeps those, so `holds` and `constraints` ask nothing of them.
   */
  hasClueCell: boolean;
  cages(rule: Rule): Omit<PrintedCage, 'kind'>[];
  /** "hidden 3-cell cage". */
  noun(cage: PrintedCage): string;
  /** For the Rules panel: of one declaration's cages or, without clue cells, of all of this kind. */
  text(cages: PrintedCage[], board: Board, others: PrintedCage[]): { heading: string; text: string }[];
  /** The same rule, where the setter's words let its digits repeat. Nothing, if they already may. */
  withRepeats?(rule: Rule): Rule | undefined;
  /** It as a mere drawing, where it is contradicted. */
  drawing?(rule: Rule): Glyph[];
  /** Its entry in our links, whose `k` is its kind. That layout is released, and so frozen. */
  link: {
    schema: v.VariantOptions<'k'>[number];
    read(entry: never): Rule;
    write(rule: Rule): object;
  };
}
