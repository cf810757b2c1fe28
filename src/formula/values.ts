// What a part of a formula can stand for.
import { cellNamed, type Board, type Cell } from '../grid/board';
import { Mistake } from './mistake';
import { rational } from './numbers';
import type { Type } from './syntax';
import { isNumber, isTruth, type Scalar, type Truth } from './terms';

export class Place {
  constructor(readonly cell: Cell) {}
}

/** It is in its group only where `guard` holds. */
export interface Member {
  item: Value;
  guard: Truth;
}

/** A list, or a set. No two members of a set are ever both there and equal. */
export class Group {
  constructor(
    readonly members: readonly Member[],
    readonly isSet: boolean,
  ) {}
}

export const groupOf = (items: readonly Value[], isSet: boolean): Group =>
  new Group(
    items.map((item) => ({ item, guard: true })),
    isSet,
  );

export class Callable {
  constructor(
    readonly takes: number,
    readonly call: (values: Value[], at: number) => Value,
  ) {}
}

/** A map is a record. Null is an optional value that was left out. */
export type Value = Scalar | string | Place | Group | Callable | ReadonlyMap<string, Value> | null;

export function sortOf(value: Value): string {
  if (isNumber(value)) return 'a number';
  if (isTruth(value)) return 'true or false';
  if (value instanceof Place) return 'a cell';
  if (value instanceof Group) return value.isSet ? 'a set' : 'a list';
  if (value instanceof Callable) return 'a function';
  return typeof value === 'string' ? 'a text' : value ? 'a record' : 'left out';
}

const NAMED_TYPES = new Map<string, Type>([
  ['ClassSystem', { name: 'enum', members: ['parity', 'mod3', 'entropy'] }],
  ['Channel', { name: 'enum', members: ['D', 'V'] }],
  ['Orientation', { name: 'enum', members: ['forward', 'reverse', 'either'] }],
  ['Move', { name: 'enum', members: ['knight', 'king', 'orthogonal', 'bishop'] }],
  [
    'PairRelation',
    {
      name: 'record',
      fields: [
        ['op', { name: 'enum', members: 'difference at-least ratio sum less multiple shift'.split(' ') }],
        ['value', { name: 'optional', item: { name: 'number' } }],
      ],
    },
  ],
]);

/** The value of a parameter, from the JSON that a file gives it. Cells go by their names. */
export function valueAs(written: Type, json: unknown, board: Board): Value {
  const { name, item, fields = [], members = [] } = NAMED_TYPES.get(written.name) ?? written;
  const wrong = (wanted: string): never => {
    const given = json === undefined ? 'is missing' : `is ${JSON.stringify(json).slice(0, 40)}`;
    throw new Mistake(`${given}, and should be ${wanted}.`);
  };
  if (item && name === 'optional')
    return json === undefined || json === null ? null : valueAs(item, json, board);
  if (item && ['set', 'list', 'path', 'collection'].includes(name)) {
    const all: unknown[] = Array.isArray(json) ? json : wrong('a list');
    const keyOf = (each: unknown) =>
      JSON.stringify(Array.isArray(each) && item.name === 'set' ? each.map(String).sort() : each);
    const kept = name === 'set' ? [...new Map(all.map((each) => [keyOf(each), each])).values()] : all;
    return groupOf(
      kept.map((each) => valueAs(item, each, board)),
      name === 'set',
    );
  }
  switch (name) {
    case 'cell': {
      // A file writes one cell as it does a path of one.
      const cell = cellNamed(board, String(json));
      return cell === undefined ? wrong('a cell of the board') : new Place(cell);
    }
    case 'digit':
    case 'position':
      return Number.isSafeInteger(json) ? (json as number) : wrong('a whole number');
    case 'number':
    case 'value':
      return Number.isFinite(json) ? rational(String(json)) : wrong('a number');
    case 'boolean':
      return typeof json === 'boolean' ? json : wrong('true or false');
    case 'string':
    case 'enum':
      return typeof json === 'string' && (name === 'string' || members.includes(json))
        ? json
        : wrong(members.length ? `one of ${members.join(', ')}` : 'a text');
    case 'record': {
      const given = new Map(json && typeof json === 'object' ? Object.entries(json) : wrong('a record'));
      for (const key of given.keys())
        if (!fields.some(([field]) => field === key)) wrong(`without “${key.slice(0, 40)}”`);
      return new Map(fields.map(([field, type]) => [field, valueAs(type, given.get(field), board)]));
    }
    default:
      throw new Mistake(`has the type “${name}”, which is not read here.`, undefined, true);
  }
}
