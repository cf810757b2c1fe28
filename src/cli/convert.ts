import { finish } from '../util/job';
import { exportPuzzle } from '../engine/files';
import type { ExportFormat } from '../formats/common/opened';
import { reportOnFiles } from './report';

export function convertFile(file: string, options: { to: ExportFormat; json?: boolean }): Promise<void> {
  return reportOnFiles(({ puzzle }) => {
    const written = finish(exportPuzzle(puzzle, options.to));
    return 'error' in written ? written : { fields: written, text: written.text.trimEnd() };
  })([file], options);
}
