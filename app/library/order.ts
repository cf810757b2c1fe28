import type { HumanLevel, Kind, Puzzle } from '../../src/puzzle/puzzle';
import { choicesFor, type Wishes } from '../../src/puzzle/wishes';
import { range } from '../../src/util/lists';
import type { Arguments, Progress } from '../../src/worker/api';
import { race } from '../engine/client';
import type { Load } from '../ui/use-loaded';

/** What the player asks of a new puzzle. */
export interface Order {
  kind: Kind;
  level: HumanLevel;
  wishes: Wishes;
}

const ifAmong = <T>(value: T | undefined, values: readonly T[]) => values.find((own) => own === value);

/** The order without what its kind and size no longer allow, so that it can always be made. */
export function fitted({ kind, level: asked, wishes }: Order): Order {
  const { size } = wishes;
  const { levels, symmetries } = choicesFor(kind, asked, { size });
  const level = ifAmong(asked, levels) ?? levels[levels.length - 1];
  const symmetry = ifAmong(wishes.symmetry, symmetries);
  const { loops, cageSizes, rules } = choicesFor(kind, level, { size, symmetry });
  const loop = ifAmong(wishes.loop, loops);
  const cageSize = ifAmong(wishes.cageSize, cageSizes);
  return {
    kind,
    level,
    wishes: {
      size,
      symmetry,
      loop,
      breakIn: ifAmong(wishes.breakIn, choicesFor(kind, level, { size, loop, cageSize }).breakIns),
      cageSize,
      rules: wishes.rules?.filter((rule) => rules.includes(rule)),
    },
  };
}

export const hasWishes = ({ wishes }: Order): boolean => Object.values(wishes).flat().some(Boolean);

/** Each takes tens of megabytes, and one more than this saves little. */
const MOST_WORKERS = 3;
/** A new worker's code is compiled on another thread. With only a core each, a race is slower than one worker alone. */
const CORES_PER_WORKER = 2;

/** One seed can take ten times as long as the next, so those that follow it race it, unless any would be quick. */
export function making(order: Order, seed: number): Load<Puzzle, Progress> {
  const { kind, level, wishes } = order;
  const most = level === 'easy' && !hasWishes(order) ? 1 : MOST_WORKERS;
  const workers = Math.min(most, Math.floor(navigator.hardwareConcurrency / CORES_PER_WORKER) || 1);
  const seeds = range(workers).map((n): Arguments<'generate'> => [kind, level, seed + n, wishes]);
  return (options) => race('generate', seeds, options);
}
