import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Whole-number arithmetic only, so a seed gives the same draws on every machine. */
export interface Random {
  /** A whole number from 0 to `count` - 1. */
  below(count: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

export function seededRandom(seed: number): Random {
  // Unlike the xorshift family, the Mersenne Twister gives unrelated streams for neighbouring seeds.
  const generator = mersenne(seed);
  const below = (count: number) => uniformInt(generator, 0, count - 1);
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffled(items) {
      const order = [...items];
      for (let i = order.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [order[i], order[j]] = [order[j], order[i]];
      }
      return order;
    },
  };
}
