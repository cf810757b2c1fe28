import type { Puzzle } from '../../src/puzzle/puzzle';
import type { ExportFormat } from '../../src/worker/api';
import { useAnswer } from '../engine/use-answer';

/** Neither field is set while the worker is writing. */
export interface Exported {
  text?: string;
  error?: string;
}

export function useExport(puzzle: Puzzle, format: ExportFormat): Exported {
  const { answer, error } = useAnswer('exportPuzzle', [puzzle, format]);
  return answer ?? { error: error?.message };
}
