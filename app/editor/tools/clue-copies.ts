// Under a symmetry a clue is made, changed and removed with its copies. Each copy has a number of its own.
import type { Draft } from '../../../src/draft/draft';
import { motionsOf } from '../../../src/draft/symmetry';
import { cellsKey, type Cell } from '../../../src/grid/board';
import { clueOf, kindOf, type Clue } from '../../../src/kinds/registry';
import { cellsOfClue, cluesOf } from '../../../src/puzzle/clues';

/** The same for clues that cannot both be there. An edge has room for one mark, and a row for a clue at each end. */
function placeOf(clue: Clue, cells: readonly Cell[]): string {
  const { name, form } = kindOf(clue);
  return `${form.gesture === 'edge' ? '' : name} ${form.gesture === 'outside' ? cells.join() : cellsKey(cells)}`;
}

/** Without a number that the setter must choose, where it can wait for one. `before` is the copy as it was. */
function copyOf({ board }: Draft, clue: Clue, cells: Cell[], before?: Clue): Clue | undefined {
  const kind = kindOf(clue);
  const { form } = kind;
  const typed = form.typing?.of(clue) ?? '';
  const own = before && kindOf(before) === kind ? form.typing?.of(before) : undefined;
  const fields = [own ?? (form.typing?.usual(board) ? typed : ''), typed]
    .map((text) => ({ ...form.make(cells, text, board), label: '?' }))
    .find((each) => !form.fault(each, board) && !kind.editorFault?.(each, board));
  return fields && clueOf(kind, fields);
}

/** For each copy that the symmetry asks for: what goes, and what comes in its place. A clue with no copy gets none. */
export function copyChanges(draft: Draft, old?: Clue, added?: Clue): { old?: Clue; added?: Clue }[] {
  const cellsOf = (clue: Clue) => cellsOfClue(draft.board, clue);
  const there = new Map(cluesOf(draft).map((clue) => [placeOf(clue, cellsOf(clue)), clue]));
  const taken = new Set(added && [placeOf(added, cellsOf(added))]);
  const gone = new Set([old]);
  return motionsOf(draft).flatMap((moved) => {
    const before = old && there.get(placeOf(old, cellsOf(old).map(moved)));
    if (old && (!before || kindOf(before) !== kindOf(old))) return [];
    const place = added && placeOf(added, cellsOf(added).map(moved));
    const change = { old: gone.has(before) ? undefined : before };
    gone.add(before);
    if (!place || taken.has(place) || !gone.has(there.get(place) ?? old)) return change;
    taken.add(place);
    return { ...change, added: copyOf(draft, added, cellsOf(added).map(moved), change.old) };
  });
}
