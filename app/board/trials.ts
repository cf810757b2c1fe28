import type { CSSProperties } from 'react';

/** How many trials deep each cell's digit and marks were written, and each fact by its key. 0 is outside any. */
export interface Ink {
  cells: readonly number[];
  facts: Record<string, number>;
}

const INKS = 3;

/** Attributes that draw an element's notation in the ink of a trial. */
export function inkOf(depth = 0) {
  if (!depth) return {};
  const colour = `var(--trial-${((depth - 1) % INKS) + 1})`;
  return { 'data-ink': depth, style: { '--board-player': colour, '--board-arrow': colour } as CSSProperties };
}
