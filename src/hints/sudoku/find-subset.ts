import { SET_SIZE } from '../../grid/digits';

/**
 * Among nine-bit masks, `size` that have only `size` bits between them, some of which another mask has too.
 * `members` has a bit for each mask chosen, and `values` is their union.
 */
export function findSubset(
  masks: readonly number[],
  size: number,
): { members: number; values: number } | undefined {
  function grow(from: number, left: number, members: number, values: number): ReturnType<typeof findSubset> {
    if (!left) {
      const useful =
        SET_SIZE[values] === size && masks.some((mask, i) => mask & values && !(members & (1 << i)));
      return useful ? { members, values } : undefined;
    }
    for (let i = from; i <= masks.length - left; i++) {
      if (SET_SIZE[masks[i]] < 2 || SET_SIZE[values | masks[i]] > size) continue;
      const found = grow(i + 1, left - 1, members | (1 << i), values | masks[i]);
      if (found) return found;
    }
    return undefined;
  }
  return grow(0, size, 0, 0);
}
