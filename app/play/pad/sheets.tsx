import type { ReactNode } from 'react';
import type { Cell } from '../../../src/puzzle/board';
import type { CageId } from '../../../src/puzzle/cages';
import { ROLES, type ArrowState, type Fact } from '../../../src/puzzle/facts';
import { range, total } from '../../../src/puzzle/lists';
import type { Layer, Move } from '../../../src/puzzle/position';
import { COLOUR_NAMES } from '../../board/describe';
import { isNoted, type DrawnCage } from '../../board/drawing';
import { RoleBadge } from '../../board/RoleBadge';
import { enter, type Scene } from '../../input/entry';
import type { KeyLook, PadKey } from '../../input/Keypad';
import { allNoted, arrowTo, cycleHeld, edgesAmong, memberships, toggle, type Pen } from '../../input/notes';
import type { Selection } from '../../input/selection';
import { isLayer, suits, type NoteTool, type Tool } from '../../input/tools';

/** What the pad shows for one tool. The number keys press its keys. */
export interface Sheet {
  help: string;
  look: KeyLook;
  keys: PadKey[];
  /** What Enter does. */
  enter?: () => void;
}

export interface Desk extends Scene {
  cages: readonly DrawnCage[];
  selection: Selection;
  /** The cage that was touched last, if the tool has a use for it. */
  cage?: DrawnCage;
  pen: Pen;
  /** The cage that an arrow has been started from, without dragging. */
  source?: DrawnCage;
  play: (move: Move) => void;
  chooseCage: (cage: CageId) => void;
  setPen: (pen: Pen) => void;
  setSource: (cage: CageId | undefined) => void;
}

type Key = Omit<PadKey, 'typed'>;

const numbered = (keys: Key[]): PadKey[] => keys.map((key, n) => ({ ...key, typed: `${n + 1}` }));

const noteKey = ({ position, play }: Desk, face: ReactNode, facts: Fact[]): Key => ({
  face,
  pressed: allNoted(position.facts, facts),
  press: facts.length ? () => play(toggle(position.facts, facts)) : undefined,
});

const LAYER_HELP: Record<Layer, string> = {
  digits: 'Select cells, then enter a digit.',
  corner: 'Corner marks: where a digit can go in its box or cage.',
  centre: 'Centre marks: every digit that the cell can still take.',
  colours: 'Shade cells. Colours are yours alone: hints ignore them.',
};

function layerSheet(desk: Desk, layer: Layer): Sheet {
  const numbers = layer === 'colours' ? range(9).map((n) => n + 1) : desk.puzzle.board.digits;
  const keys = numbers.map((digit) => ({
    typed: `${digit}`,
    name: layer === 'colours' ? `${digit}, ${COLOUR_NAMES[digit - 1]}` : undefined,
    press: () => desk.play(enter(desk, desk.selection, layer, digit)),
  }));
  return { help: LAYER_HELP[layer], look: layer, keys };
}

function cageSheet(desk: Desk): Sheet {
  const { cage, selection, chooseCage } = desk;
  const name = cage?.name ?? '…';
  const hidden = desk.cages.filter((each) => suits('cage', each)).sort((a, b) => a.clue - b.clue);
  const at = hidden.findIndex((each) => each.id === cage?.id);
  const member = (inside: boolean) => (cage ? memberships(cage, selection, inside) : []);
  const loose = selection.filter((cell) => !hidden.some((each) => each.known.includes(cell)));
  const caged = (caged: boolean) => loose.map((cell): Fact => ({ type: 'caged', cell, caged }));
  const among = cage ? loose.map((cell): Fact => ({ type: 'among', cell, cage: cage.id })) : [];
  const keys = numbered([
    noteKey(desk, `In ${name}`, member(true)),
    noteKey(desk, `Maybe ${name}`, among),
    noteKey(desk, `Not in ${name}`, member(false)),
    noteKey(desk, 'Some cage', caged(true)),
    noteKey(desk, 'No cage', caged(false)),
    { face: 'Next cage', press: () => chooseCage(hidden[(at + 1) % hidden.length].id) },
  ]);
  const help = cage
    ? `Drag from cage ${name} to grow it, and again to take cells back. Or select cells and use the keys.`
    : 'Drag from a clue to grow its cage, and again to take cells back.';
  return { help, look: 'words', keys, enter: keys[0].press };
}

function edgeSheet(desk: Desk): Sheet {
  const edges = (joined: boolean) => edgesAmong(desk.puzzle.board, desk.selection, joined);
  return {
    help: 'Tap an edge for a wall, or drag across it to join the cells. The keys act between selected cells.',
    look: 'words',
    keys: numbered([noteKey(desk, 'Wall between', edges(false)), noteKey(desk, 'Same cage', edges(true))]),
  };
}

const ARROW_STATES: [ArrowState, string][] = [
  ['certain', 'Certain'],
  ['possible', 'Possible'],
  ['ruled-out', 'Ruled out'],
];

function linkSheet(desk: Desk): Sheet {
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

function roleSheet(desk: Desk): Sheet {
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

function sumSheet(desk: Desk): Sheet {
  const { cage } = desk;
  const { digits } = desk.puzzle.board;
  const { size, repeats } = cage ?? desk.cages.find((each) => suits('sum', each))!;
  const least = repeats ? size * digits[0] : total(digits.slice(0, size));
  const most = repeats ? size * Math.max(...digits) : total(digits.slice(-size));
  const keys = range(most - least + 1).map((n) => {
    const sum = least + n;
    const facts: Fact[] = cage ? [{ type: 'sum', cage: cage.id, sum }] : [];
    return { ...noteKey(desk, sum, facts), typed: `${sum}`.padStart(`${most}`.length, '0') };
  });
  const help = cage
    ? `Mark every sum that cage ${cage.name} can still have.`
    : 'Select a cage, then mark the sums that it can have.';
  return { help, look: 'sums', keys };
}

function holdsSheet({ puzzle, position, cage, play }: Desk): Sheet {
  const keys = puzzle.board.digits.map((digit) => {
    const noted = (held: boolean) =>
      !!cage && isNoted(position.facts, { type: 'digit', cage: cage.id, digit, held });
    return {
      typed: `${digit}`,
      face: `${noted(true) ? 'has ' : noted(false) ? 'no ' : ''}${digit}`,
      pressed: noted(true) || noted(false),
      press: cage && (() => play(cycleHeld(position.facts, cage.id, digit))),
    };
  });
  const help = cage
    ? `Press a digit once if cage ${cage.name} must hold it, and twice if it cannot.`
    : 'Select a cage, then note the digits that it must or cannot hold.';
  return { help, look: 'sums', keys };
}

const NOTE_SHEETS: Record<NoteTool, (desk: Desk) => Sheet> = {
  cage: cageSheet,
  edge: edgeSheet,
  link: linkSheet,
  role: roleSheet,
  sum: sumSheet,
  holds: holdsSheet,
};

export const sheetFor = (desk: Desk, tool: Tool): Sheet =>
  isLayer(tool) ? layerSheet(desk, tool) : NOTE_SHEETS[tool](desk);
