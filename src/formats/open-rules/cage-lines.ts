// The lines of the three kinds of cage.
import * as v from 'valibot';
import { cellName, cellNames, type Board } from '../../grid/board';
import { WholeNumber, type OpenRulesLine, type OpenRulesReader } from '../../kinds/parts/kind';
import { reader } from '../../kinds/parts/open-rules';
import type { CageRule } from '../../puzzle/puzzle';
import { readCell, readCells } from '../common/data';

/**
 * Open Rules has no pigeon kind, so a file that uses ours defines it. Our reader goes by the id alone. Their checker
 * must prove each index within its list in two steps, so every index ranges over an interval of that list's length.
 */
const PIGEON_DEFINITION = `- id: pigeon-loops
  name: Pigeon Cage loops
  class: existential
  parameters:
    cages:
      type: "list<record{clue:cell,known:set<cell>,label:optional<record{cages:position,total:number}>}>"
      description: Each cage's first cell in reading order, its known cells and its loop label.
    free:
      type: set<cell>
      description: Cells that belong to no pigeon cage.
      allow_empty: true
  definition: Each four-cell cage holds different digits that spell, in any order, the row and column of a cell in the next cage and the two digits of that cage's sum. Two consecutive cages of each loop show its length and total.
  maths: >-
    ∃chosen:list<set<cell>>: ∃loops:list<list<position>>: |chosen|=|cages|
    ∧ (∀i∈[0,|cages|): let s=chosen[i]; |s|=4 ∧ s⊆C ∧ connected(s) ∧ distinct_D(s) ∧ cages[i].known⊆s ∧ s∩free=∅
    ∧ cages[i].clue∈s ∧ (∀c∈s: cellIndex(cages[i].clue)<=cellIndex(c))
    ∧ (∀j∈[0,|cages|): j!=i → s∩chosen[j]=∅) ∧ (sum l∈loops: count k∈l: k=i)=1)
    ∧ (∀l∈loops: |l|>=2 ∧ (∀t∈[0,|l|): ∃x,y∈[0,|cages|): x=l[t] ∧ y=l[(t+1) mod |l|]
    ∧ (∃p,q,u,v∈chosen[x]: |{p,q,u,v}|=4 ∧ sum_D(chosen[y])=10×D(u)+D(v)
    ∧ (∃c∈chosen[y]: row(c)+1=D(p) ∧ col(c)+1=D(q)))))
    ∧ (if (∀k∈cages: ¬present(k.label)) then |loops|<=1
    else ∀l∈loops: ∀t∈[0,|l|): ∃x∈[0,|cages|): x=l[t] ∧ (let m=cages[x].label;
    if t<2 then present(m) ∧ unwrap(m).cages=|l|
    ∧ unwrap(m).total=(sum k∈[0,|cages|): (if k∈l then sum_D(chosen[k]) else 0)) else ¬present(m)))
  example: "Satisfies: a cage holding 3,5,1,7 is followed by a cage that contains r3c5 and sums to 17. Breaks: that cage sums to 18."`;

const Names = v.array(v.string());
const Clue = { clue: v.string(), known: Names };
const Label = v.strictObject({ cages: WholeNumber, total: WholeNumber });

const placed = <C extends { clue: string; known: string[] }>(board: Board, cage: C) => ({
  ...cage,
  clue: readCell(board, cage.clue),
  known: readCells(board, cage.known),
});

const killer = reader(
  ['cage'],
  () => ({ cells: Names, total: v.nullish(WholeNumber), repeats: v.optional(v.boolean()) }),
  ({ cells, total, repeats }, board): CageRule[] => [
    { kind: 'killer', cells: readCells(board, cells), sum: total ?? undefined, repeats },
  ],
);

const shapes = reader(
  ['cage-shapes'],
  () => ({
    size: WholeNumber,
    hidden: v.array(v.strictObject({ ...Clue, sum: WholeNumber })),
    free: v.optional(Names, []),
  }),
  ({ size, hidden, free }, board): CageRule[] => [
    { kind: 'shapes', size, cages: hidden.map((cage) => placed(board, cage)), free: readCells(board, free) },
  ],
);

const pigeon = reader(
  ['#pigeon-loops'],
  () => ({
    cages: v.array(v.strictObject({ ...Clue, label: v.nullish(Label) })),
    free: v.optional(Names, []),
  }),
  ({ cages, free }, board): CageRule[] => [
    {
      kind: 'pigeon',
      cages: cages.map((cage) => ({ ...placed(board, cage), label: cage.label ?? undefined })),
      free: readCells(board, free),
    },
  ],
);

export const CAGE_READERS: OpenRulesReader<CageRule>[] = [killer, shapes, pigeon];

/** Off the ordinary board, Open Rules has no default for `repeats`. */
export function cageLine(rule: CageRule, board: Board, ordinary: boolean): OpenRulesLine {
  if (rule.kind === 'killer') {
    const repeats = rule.repeats || !ordinary ? !!rule.repeats : undefined;
    return { kind: 'cage', cells: rule.cells, parameters: { total: rule.sum, repeats } };
  }
  const cages = rule.cages.map(({ clue, known, ...shown }) => ({
    clue: cellName(board, clue),
    known: cellNames(board, known),
    ...shown,
  }));
  const free = cellNames(board, rule.free);
  return rule.kind === 'shapes'
    ? { kind: 'cage-shapes', parameters: { size: rule.size, hidden: cages, free } }
    : { kind: '#pigeon-loops', parameters: { cages, free }, definition: PIGEON_DEFINITION };
}
