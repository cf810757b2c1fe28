import { basis } from '../engine/playing';
import { FOG_NOTICE, type Opened } from '../formats/common/opened';
import { finish } from '../util/job';
import { unique } from '../util/lists';
import { RESTS_ON } from './basis';
import { heading, type Report } from './report';

/** What the page would make of a file. It searches no longer than the page does. */
export function inspectReport({ puzzle, format, notices }: Opened): Report {
  const fields = {
    format,
    rules: unique(puzzle.rules.map(({ kind }) => kind)),
    unread: puzzle.unread ?? [],
    fog: notices.includes(FOG_NOTICE),
    basis: finish(basis(puzzle)),
  };
  const text = [
    heading(puzzle),
    `Format: ${format}`,
    `Read: ${[`${puzzle.board.rows}×${puzzle.board.cols} grid`, ...fields.rules].join(', ')}`,
    `Not read: ${fields.unread.join(', ') || 'nothing'}`,
    RESTS_ON[fields.basis],
  ];
  return { fields, text: text.join('\n') };
}
