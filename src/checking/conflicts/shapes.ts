import type { Conflict } from './conflict';
import { cellName, type Cell } from '../../grid/board';
import { factsOf } from '../../puzzle/position';
import { blame, YOUR_NOTES } from './blame';
import type { Bar, Outline } from './outlines';
import type { Sketch } from './sketch';

const BARRED: Record<Exclude<Bar, 'taken'>, { because: string; byNote: boolean }> = {
  'before-clue': { because: 'comes before its clue in reading order', byNote: false },
  free: { because: 'is a free cell', byNote: false },
  outside: { because: 'is noted as outside it', byNote: true },
  uncaged: { because: 'is noted as in no cage', byNote: true },
  elsewhere: { because: 'is noted as in another cage', byNote: true },
};

function barredCell({ puzzle, cages }: Sketch, outline: Outline, cell: Cell, bar: Bar): Conflict[] {
  const { cage } = outline;
  const where = cellName(puzzle.board, cell);
  if (bar === 'taken')
    return cages
      .filter(
        (other) => other.cage.rule === cage.rule && other.cage.id > cage.id && other.inside.includes(cell),
      )
      .map(({ cage: other }) =>
        blame(outline, `Cages ${cage.name} and ${other.name} overlap at ${where}.`, {
          cells: [cell],
          cages: [cage.id, other.id],
        }),
      );
  const { because, byNote } = BARRED[bar];
  const conflict = blame(outline, `Cage ${cage.name} cannot take ${where}, which ${because}.`, {
    cells: [cell],
  });
  return [byNote ? { ...conflict, rule: YOUR_NOTES } : conflict];
}

/** Why a cage has no shape left. */
function shapeless(sketch: Sketch, outline: Outline): Conflict[] {
  const { cage, inside, bars } = outline;
  if (inside.some((cell) => bars[cell]))
    return inside.flatMap((cell) => (bars[cell] ? barredCell(sketch, outline, cell, bars[cell]) : []));
  if (inside.length > cage.size)
    return [blame(outline, `Cage ${cage.name} has ${inside.length} cells, but takes only ${cage.size}.`)];
  const wall = factsOf(sketch.position, 'edge').find(
    ({ joined, cells }) => cage.hidden && !joined && cells.every((cell) => inside.includes(cell)),
  );
  if (wall)
    return [
      blame(outline, `A wall runs through cage ${cage.name}.`, { rule: YOUR_NOTES, cells: wall.cells }),
    ];
  return [blame(outline, `Cage ${cage.name} cannot be drawn as ${cage.size} connected cells.`)];
}

/** Pigeon cages are drawn by the same rule. */
export const shapeConflicts = (sketch: Sketch): Conflict[] =>
  sketch.cages.flatMap((outline) => (outline.shapes.length ? [] : shapeless(sketch, outline)));
