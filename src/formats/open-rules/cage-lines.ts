// The lines of the three kinds of cage.
import * as v from 'valibot';
import { cellName, cellNames, type Board, type Cell } from '../../grid/board';
import { WholeNumber, type OpenRulesLine, type OpenRulesReader } from '../../kinds/parts/kind';
import { reader } from '../../kinds/parts/open-rules';
import type { CageRule } from '../../puzzle/puzzle';
import { readCell } from '../common/cells';
import { PIGEON_DEFINITION } from './pigeon-definition';

const Names = v.array(v.string());
const Clue = { clue: v.string(), known: Names };
const Label = v.strictObject({ cages: WholeNumber, total: WholeNumber });

const cellsIn = (board: Board, names: string[]): Cell[] => names.map((name) => readCell(board, name));

const placed = <C extends { clue: string; known: string[] }>(board: Board, cage: C) => ({
  ...cage,
  clue: readCell(board, cage.clue),
  known: cellsIn(board, cage.known),
});

const killer = reader(
  ['cage'],
  () => ({ cells: Names, total: v.nullish(WholeNumber), repeats: v.optional(v.boolean()) }),
  ({ cells, total, repeats }, board): CageRule[] => [
    { kind: 'killer', cells: cellsIn(board, cells), sum: total ?? undefined, repeats },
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
    { kind: 'shapes', size, cages: hidden.map((cage) => placed(board, cage)), free: cellsIn(board, free) },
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
      free: cellsIn(board, free),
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
