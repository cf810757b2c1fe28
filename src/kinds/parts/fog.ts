// What a player can tell of a clue that runs into fog, in the ways that several kinds share.
import type { Grouped, OnCells } from './forms';
import type { UnderFog } from './kind';

/** The runs of two or more that are in view. */
export function runsInView<T>(items: readonly T[], isLit: (item: T) => boolean): T[][] {
  const runs: T[][] = [[]];
  for (const item of items) {
    if (isLit(item)) runs[runs.length - 1].push(item);
    else runs.push([]);
  }
  return runs.filter(({ length }) => length > 1);
}

/** For a line of which every stretch keeps the rule too. */
export const stretchesInView = <Rule extends OnCells>(rule: Rule, { isLit }: UnderFog): Rule[] =>
  rule.cells.every(isLit) ? [rule] : runsInView(rule.cells, isLit).map((cells) => ({ ...rule, cells }));

/** The same, for a line that shows its direction only at its start. */
export const startInView = <Rule extends OnCells>(rule: Rule, view: UnderFog): Rule[] =>
  rule.cells.slice(0, 2).every(view.isLit) ? stretchesInView(rule, view).slice(0, 1) : [];

/** For a rule that each of its cells keeps by itself. */
export const cellsInView = <Rule extends OnCells>(rule: Rule, { isLit }: UnderFog): Rule[] =>
  rule.cells.some(isLit) ? [{ ...rule, cells: rule.cells.filter(isLit) }] : [];

export function groupsInView(rule: Grouped, { isLit }: UnderFog): Grouped[] {
  const groups = rule.groups.filter((cells) => cells.every(isLit));
  if (groups.length === rule.groups.length) return [rule];
  return groups.length > 1 ? [{ groups }] : [];
}
