// What a player keeps beside the position. Undo restores it too, but the engine is never shown it.
import type { Cell } from '../grid/board';
import type { DigitSet } from '../grid/digits';
import { afterMoves, makeMove, moveBetween, type Change, type Move, type Position } from './position';

/** Across and down from the grid's top left corner, in half cells: both are odd at a cell's centre. */
export type Spot = [x: number, y: number];

/** Two palettes of nine, for shading and for the pen. */
export const COLOUR_NAMES = [
  'silver',
  'grey',
  'charcoal',
  'green',
  'purple',
  'orange',
  'red',
  'yellow',
  'blue',
  'teal',
  'olive',
  'brown',
  'mint',
  'indigo',
  'peach',
  'pink',
  'lime',
  'cyan',
] as const;
export type PenColour = (typeof COLOUR_NAMES)[number];

export const MARK_LAYERS = ['corner', 'centre'] as const;
export type MarkLayer = (typeof MARK_LAYERS)[number];

export const MOST_TRIALS = 9;
export const LONGEST_SCRATCHPAD = 2000;

export type Jot =
  | { type: 'line'; ends: [Spot, Spot]; colour: PenColour }
  | { type: 'symbol'; at: Spot; shape: 'cross' | 'ring'; colour: PenColour }
  | { type: 'letter'; cell: Cell; letter: string }
  /**
   * Pencil marks that are no digits: 0 and A to Z, in order. A centre list that has any is no complete list of digits,
   * so its `digits` are kept here too, where the engine does not see them.
   */
  | { type: 'marks'; cell: Cell; layer: MarkLayer; letters: string; digits: DigitSet }
  /** The clue outside the grid at this spot is done with. */
  | { type: 'tick'; at: Spot }
  | { type: 'scratchpad'; text: string }
  /** A trial is open, inside `depth - 1` others. */
  | { type: 'trial'; depth: number }
  /** The clock on the page counts from here. The attempt's own time runs on. */
  | { type: 'clock'; from: number };

/** They are not on the board, so they stay when the board is taken back to how it was. */
export const OFF_BOARD: readonly Jot['type'][] = ['scratchpad', 'clock'];

export type JotOf<T extends Jot['type']> = Extract<Jot, { type: T }>;

/** By `jotKey`. */
export type Jottings = Record<string, Jot>;

function placeOf(jot: Jot): string {
  switch (jot.type) {
    case 'line':
      return jot.ends.map(String).sort().join(' ');
    case 'symbol':
    case 'tick':
      return String(jot.at);
    case 'letter':
      return String(jot.cell);
    case 'marks':
      return `${jot.layer} ${jot.cell}`;
    case 'trial':
      return String(jot.depth);
    default:
      return '';
  }
}

/** Jots that take the same place share a key. */
export const jotKey = (jot: Jot): string => `${jot.type} ${placeOf(jot)}`;

export const jotsOf = <T extends Jot['type']>(jottings: Jottings, type: T): JotOf<T>[] =>
  Object.values(jottings).filter((jot): jot is JotOf<T> => jot.type === type);

/** All that a player writes, and so all that undo restores. */
export interface Workings {
  position: Position;
  jottings: Jottings;
}

export interface JotChange {
  jot: Jot;
  erased?: true;
}

/** One undo step: a move that may change the jottings too. */
export type Edit = (Change | JotChange)[];

export const erasing = (jot: Jot): JotChange => ({ jot, erased: true });

export const moveIn = (edit: Edit): Move => edit.filter((change): change is Change => !('jot' in change));

function changeJot(jottings: Jottings, { jot, erased }: JotChange): JotChange {
  const key = jotKey(jot);
  const before: Jot | undefined = jottings[key];
  if (erased) delete jottings[key];
  else jottings[key] = jot;
  return before ? { jot: before } : erasing(jot);
}

/** Makes the edit in place, and returns the edit that takes it back. */
export const makeEdit = ({ position, jottings }: Workings, edit: Edit): Edit => [
  ...makeMove(position, moveIn(edit)),
  ...edit.flatMap((change) => ('jot' in change ? changeJot(jottings, change) : [])).reverse(),
];

/** The workings that the edits lead to. `from` is left as it was. */
export function afterEdits(from: Workings, edits: readonly Edit[]): Workings {
  const workings = { position: afterMoves(from.position, []), jottings: { ...from.jottings } };
  for (const edit of edits) makeEdit(workings, edit);
  return workings;
}

/** The edit that turns these workings into those, except in the jots of the types that are `spared`. */
export const editBetween = (from: Workings, to: Workings, spared: readonly Jot['type'][] = []): Edit => [
  ...moveBetween(from.position, to.position),
  ...[
    ...Object.entries(from.jottings).flatMap(([key, jot]) => (key in to.jottings ? [] : erasing(jot))),
    ...Object.entries(to.jottings).flatMap(([key, jot]): JotChange[] =>
      from.jottings[key] === jot ? [] : [{ jot }],
    ),
  ].filter(({ jot }) => !spared.includes(jot.type)),
];
