import { isOpen, ROLES, type ArrowState } from '../../../src/puzzle/facts';
import { factsOf } from '../../../src/puzzle/position';
import { capital } from '../../../src/util/words';
import { RoleBadge } from '../../board/layers/CellItem';
import type { Situation } from './controls';
import { arrowTo, toggleArrow } from './notes';
import { closingKey, noteKey, numbered, type ToolPad, type UnnumberedKey } from './pad';

const ARROW_STATES: [ArrowState, string][] = [
  ['certain', 'Certain'],
  ['possible', 'Possible'],
  ['ruled-out', 'Ruled out'],
];

/** Draws an arrow in two presses, for those who cannot drag. */
function arrowKey({
  position,
  played,
  cages,
  cage,
  arrowStart,
  selection,
  arrowStyle,
}: Situation): UnnumberedKey {
  if (arrowStart === undefined)
    return { face: `Start at ${cage?.name ?? '…'}`, press: cage && (() => ({ arrowStart: cage.id })) };
  const arrow = selection
    .slice(-1)
    .flatMap((cursor) => arrowTo(cages, cages[arrowStart], cursor, arrowStyle));
  return {
    face: 'End here',
    press: () => ({
      move: toggleArrow(position.facts, played, arrow),
      arrowStart: undefined,
      lastCage: arrowStart,
    }),
  };
}

const possibleArrows = ({ position, cage }: Situation) =>
  factsOf(position, 'arrow').filter(({ from, state }) => from === cage?.id && state === 'possible');

function linkHelp(now: Situation): string {
  const { cages, cage, arrowStart, arrowStyle } = now;
  if (arrowStart !== undefined)
    return `Select where cage ${cages[arrowStart].name} points, then press End here or Enter.`;
  const possible = possibleArrows(now);
  if (!cage || !possible.length)
    return `Drag from a cage to the ${arrowStyle.exact ? 'cell' : 'cage'} that it points at. Draw an arrow again to remove it.`;
  return possible.some(isOpen)
    ? `Cage ${cage.name}’s possible arrows claim nothing yet. Close the list once there can be no other.`
    : `The list is closed: cage ${cage.name} points along one of its possible arrows.`;
}

export function linkPad(now: Situation): ToolPad {
  const { selection, arrowStyle } = now;
  const draw = arrowKey(now);
  const keys = numbered([
    ...ARROW_STATES.map(([state, face]) => ({
      face,
      pressed: arrowStyle.state === state,
      press: () => ({ arrowStyle: { ...arrowStyle, state } }),
    })),
    {
      face: 'Exact cell',
      pressed: arrowStyle.exact,
      press: () => ({ arrowStyle: { ...arrowStyle, exact: !arrowStyle.exact } }),
    },
    draw,
    noteKey(
      now,
      'Not pointed at',
      selection.map((cell) => ({ type: 'unpointed', cell })),
    ),
    closingKey(possibleArrows(now)),
  ]);
  return { help: linkHelp(now), look: 'words', keys, enter: draw.press };
}

export function rolePad(now: Situation): ToolPad {
  const keys = ROLES.map((role) => {
    const face = (
      <>
        <svg aria-hidden viewBox="-7 -7 14 14" width={20} textAnchor="middle" dominantBaseline="central">
          <RoleBadge role={role} at={{ x: 0, y: 0 }} />
        </svg>
        {capital(role)}
      </>
    );
    return noteKey(
      now,
      face,
      now.selection.map((cell) => ({ type: 'role', cell, role })),
    );
  });
  return {
    help: 'Mark what a digit may spell: the row or column pointed at, or the tens or ones of the next sum.',
    look: 'words',
    keys: numbered(keys),
  };
}
