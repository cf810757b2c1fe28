import type { Cell } from '../../../src/grid/board';
import { ROLES, type ArrowState } from '../../../src/puzzle/facts';
import type { DrawnCage } from '../../board/drawing';
import { RoleBadge } from '../../board/RoleBadge';
import { arrowTo, toggle } from '../../input/notes';
import { noteKey, numbered, type Desk, type Key, type Sheet } from './desk';

const ARROW_STATES: [ArrowState, string][] = [
  ['certain', 'Certain'],
  ['possible', 'Possible'],
  ['ruled-out', 'Ruled out'],
];

export function linkSheet(desk: Desk): Sheet {
  const { cage, source, selection, pen, setPen, setSource } = desk;
  const cursor: Cell | undefined = selection.at(-1);
  const finish = (from: DrawnCage) => {
    if (cursor !== undefined) desk.play(toggle(desk.position.facts, arrowTo(desk.cages, from, cursor, pen)));
    setSource(undefined);
  };
  const draw: Key = source
    ? { face: 'End here', press: () => finish(source) }
    : { face: `Start at ${cage?.name ?? '…'}`, press: cage && (() => setSource(cage.id)) };
  const keys = numbered([
    ...ARROW_STATES.map(([state, face]) => ({
      face,
      pressed: pen.state === state,
      press: () => setPen({ ...pen, state }),
    })),
    { face: 'Exact cell', pressed: pen.exact, press: () => setPen({ ...pen, exact: !pen.exact }) },
    draw,
    noteKey(
      desk,
      'Not pointed at',
      selection.map((cell) => ({ type: 'unpointed', cell })),
    ),
  ]);
  const help = source
    ? `Select where cage ${source.name} points, then press End here or Enter.`
    : `Drag from a cage to the ${pen.exact ? 'cell' : 'cage'} that it points at. Draw an arrow again to remove it.`;
  return { help, look: 'words', keys, enter: draw.press };
}

export function roleSheet(desk: Desk): Sheet {
  const keys = ROLES.map((role) => {
    const face = (
      <>
        <svg aria-hidden viewBox="-7 -7 14 14" width={20} textAnchor="middle" dominantBaseline="central">
          <RoleBadge role={role} at={{ x: 0, y: 0 }} />
        </svg>
        {role[0].toUpperCase() + role.slice(1)}
      </>
    );
    return noteKey(
      desk,
      face,
      desk.selection.map((cell) => ({ type: 'role', cell, role })),
    );
  });
  return {
    help: 'Mark what a digit may spell: the row or column pointed at, or the tens or ones of the next sum.',
    look: 'words',
    keys: numbered(keys),
  };
}
