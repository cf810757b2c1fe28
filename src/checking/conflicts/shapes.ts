import { cellName, type Cell } from '../../grid/board';
import type { Bar, NotedCage } from '../../puzzle/notes';
import { blame, YOUR_NOTES, type Conflict } from './conflict';
import type { Snapshot } from './snapshot';

const BARRED: Record<Exclude<Bar, 'taken'>, { because: string; byNote: boolean }> = {
  'before-clue': { because: 'comes before its clue in reading order', byNote: false },
  free: { because: 'is a free cell', byNote: false },
  outside: { because: 'is noted as outside it', byNote: true },
  uncaged: { because: 'is noted as in no cage', byNote: true },
  elsewhere: { because: 'is noted as in another cage', byNote: true },
};

function barredCell({ problem, cages }: Snapshot, noted: NotedCage, cell: Cell, bar: Bar): Conflict[] {
  const { cage } = noted;
  const where = cellName(problem.board, cell);
  if (bar === 'taken')
    return cages
      .filter(
        (other) => other.cage.rule === cage.rule && other.cage.id > cage.id && other.inside.includes(cell),
      )
      .map(({ cage: other }) =>
        blame(noted, `Cages ${cage.name} and ${other.name} overlap at ${where}.`, {
          cells: [cell],
          cages: [cage.id, other.id],
        }),
      );
  const { because, byNote } = BARRED[bar];
  const conflict = blame(noted, `Cage ${cage.name} cannot take ${where}, which ${because}.`, {
    cells: [cell],
  });
  return [byNote ? { ...conflict, rule: YOUR_NOTES } : conflict];
}

/** Why a cage has no shape left. */
function shapeless(snapshot: Snapshot, noted: NotedCage): Conflict[] {
  const { cage, inside, bars } = noted;
  if (inside.some((cell) => bars[cell]))
    return inside.flatMap((cell) => (bars[cell] ? barredCell(snapshot, noted, cell, bars[cell]) : []));
  if (inside.length > cage.size)
    return [blame(noted, `Cage ${cage.name} has ${inside.length} cells, but takes only ${cage.size}.`)];
  const wall = snapshot.notes.walls.find(
    (cells) => cage.hidden && cells.every((cell) => inside.includes(cell)),
  );
  if (wall)
    return [blame(noted, `A wall runs through cage ${cage.name}.`, { rule: YOUR_NOTES, cells: wall })];
  const reaching = noted.takesOne.length ? ' that take the cells noted for it' : '';
  return [blame(noted, `Cage ${cage.name} cannot be drawn as ${cage.size} connected cells${reaching}.`)];
}

/** Pigeon cages are drawn by the same rule. */
export const shapeConflicts = (snapshot: Snapshot): Conflict[] =>
  snapshot.cages.flatMap((noted) => (noted.shapes.length ? [] : shapeless(snapshot, noted)));
