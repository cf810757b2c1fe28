import { basis } from '../engine/playing';
import type { Opened } from '../formats/common/opened';
import { finish } from '../util/job';
import { unique } from '../util/lists';
import { unreadOf } from '../drawings/names';
import { compile } from '../problem/compile';
import { reviewOf } from '../problem/review';
import { activeRules } from '../puzzle/problem';
import { doubtLines, meaningLines, RESTS_ON } from './basis';
import { heading, type Report } from './report';

/** What the page would make of a file. It searches no longer than the page does. */
export function inspectReport({ puzzle, format }: Opened): Report {
  const fields = {
    format,
    rules: unique(activeRules(compile(puzzle)).map(({ kind }) => kind)),
    unread: unreadOf(puzzle),
    notUnderstood: reviewOf(puzzle).doubted,
    fog: !!puzzle.fog,
    basis: finish(basis(puzzle)),
  };
  const text = [
    heading(puzzle),
    `Format: ${format}`,
    `Read: ${[`${puzzle.board.rows}×${puzzle.board.cols} grid`, ...fields.rules].join(', ')}`,
    ...meaningLines(puzzle),
    ...(fields.fog ? ['It is played under fog.'] : []),
    `Not read: ${fields.unread.join(', ') || 'nothing'}`,
    ...doubtLines(puzzle, fields.basis),
    RESTS_ON[fields.basis],
  ];
  return { fields, text: text.join('\n') };
}
