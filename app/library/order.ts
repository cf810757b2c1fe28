import type { HumanLevel, Kind } from '../../src/puzzle/puzzle';
import { choicesFor, type Wishes } from '../../src/puzzle/wishes';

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
  return {
    kind,
    level,
    wishes: {
      size,
      symmetry,
      loop,
      breakIn: ifAmong(wishes.breakIn, choicesFor(kind, level, { size, loop }).breakIns),
      cageSize: ifAmong(wishes.cageSize, cageSizes),
      rules: wishes.rules?.filter((rule) => rules.includes(rule)),
    },
  };
}
