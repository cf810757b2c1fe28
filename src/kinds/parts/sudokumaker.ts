// The ways of reading a SudokuMaker constraint that several kinds share.
import * as v from 'valibot';
import type { Board, Cell } from '../../grid/board';
import type { Clued, OnCells } from './forms';
import { WholeNumber, type SudokuMakerReader, type SudokuMakerSource } from './kind';
import { walksOver } from './walks';

export const Numbers = v.optional(v.array(WholeNumber), []);

export const isOn = (source: SudokuMakerSource, key: string): boolean =>
  !!source.field(key, v.optional(v.unknown()));

/** A line of fewer than `least` cells says nothing. */
export const linesIn = (source: SudokuMakerSource, key = 'lines', least = 2): OnCells[] =>
  source.lists(key).flatMap((cells) => (cells.length < least ? [] : { cells }));

/** Strokes that share a cell are one line. A stroke that meets no other stays as it was drawn. */
export function joinedLinesIn(source: SudokuMakerSource): OnCells[] {
  const strokes = source.lists('lines');
  return walksOver(strokes).map((walk) => {
    const cells = new Set<Cell>(walk);
    const [first, second] = strokes.filter((stroke) => stroke.length > 1 && cells.has(stroke[0]));
    return { cells: second ? walk : first };
  });
}

export const lines = (type: number, least?: number): SudokuMakerReader<OnCells> => ({
  type,
  read: (source) => linesIn(source, 'lines', least),
});

export const onCells = (type: number): SudokuMakerReader<OnCells> => ({
  type,
  read(source) {
    const cells = source.cells(source.field('cells', Numbers));
    return cells.length ? [{ cells }] : [];
  },
});

/** `usual` is what no number stands for. */
export const clues = (
  type: number,
  place: Parameters<SudokuMakerSource['clues']>[0],
  usual?: number,
): SudokuMakerReader<Clued> => ({
  type,
  read: (source) => source.clues(place).map(({ cells, value = usual }) => ({ cells, value })),
});

/** For a rule that goes by the rows, columns or edges of all that is drawn, which a margin would shift. */
export const withoutMargin = <Fields>(reader: SudokuMakerReader<Fields>): SudokuMakerReader<Fields> => ({
  ...reader,
  read: (source, board) => (source.hasMargin ? undefined : reader.read(source, board)),
});

export const toggle = (type: number, suits?: (board: Board) => boolean): SudokuMakerReader<object> =>
  withoutMargin({ type, read: (_, board) => ((suits?.(board) ?? true) ? [{}] : undefined) });
