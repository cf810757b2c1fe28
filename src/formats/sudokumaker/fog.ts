import * as v from 'valibot';
import { cellsOf, colOf, rowOf, type Cell } from '../../grid/board';
import { Numbers } from '../../kinds/parts/sudokumaker';
import { squareRound } from '../../puzzle/fog';
import type { Fog } from '../../puzzle/puzzle';
import { ascending } from '../../util/lists';
import { shaped } from '../common/data';
import { checkClueCount } from '../common/limits';
import { inCrop, type Crop } from '../common/crop';
import { isLight, type MakerConstraint } from './constraints';

export const FOG_LIGHTS = 4000;
export const FOG_TRIGGERS = 4001;

const Labelled = v.optional(v.array(v.object({ label: v.string(), cells: Numbers })), []);
const Fields = v.object({
  cells: Numbers,
  lightCells: Numbers,
  patterns: Numbers,
  overrides: Numbers,
  triggers: Labelled,
  effects: Labelled,
});

/** Whether a right digit clears the cell so many rows and columns away, by the number of each pattern. */
const PATTERNS: ((rows: number, cols: number) => boolean)[] = [
  (rows, cols) => rows + cols === 0,
  (rows, cols) => rows + cols === 1,
  (rows, cols) => rows * cols === 1,
  (rows, cols) => rows * cols === 2,
  (rows) => rows === 0,
  (_, cols) => cols === 0,
];

const inside = (crop: Crop, cells: Cell[]): Cell[] =>
  ascending(cells).flatMap((cell) => inCrop(crop, cell) ?? []);

function triggersOf(crop: Crop, { patterns, overrides, triggers, effects }: v.InferOutput<typeof Fields>) {
  const apart = (a: Cell, b: Cell, lineOf: typeof rowOf) => Math.abs(lineOf(crop, a) - lineOf(crop, b));
  const used = PATTERNS.filter((_, n) => patterns.includes(n));
  const overridden = inside(crop, overrides);
  const patterned = cellsOf(crop)
    .filter((cell) => used.length && !overridden.includes(cell))
    .map((cell) => ({
      cells: [cell],
      clears: cellsOf(crop).filter((other) =>
        used.some((reaches) => reaches(apart(cell, other, rowOf), apart(cell, other, colOf))),
      ),
    }));
  const cleared = new Map<string, Cell[]>();
  for (const { label, cells } of effects)
    cleared.set(label, ascending([...(cleared.get(label) ?? []), ...inside(crop, cells)]));
  const linked = triggers.map(({ label, cells }) => ({
    cells: inside(crop, cells),
    clears: cleared.get(label) ?? [],
  }));
  return [...patterned, ...linked].filter(({ cells, clears }) => cells.length && clears.length);
}

/** Before it had fog of its own, setters labelled a cage as SudokuPad reads it. */
function litByCages(crop: Crop, cages: MakerConstraint['cages']): Cell[] {
  return cages.flatMap(({ cells, value }) =>
    inside(crop, cells).flatMap((cell) => (/^fow$/i.test(String(value)) ? squareRound(crop, cell) : cell)),
  );
}

export function readFog(crop: Crop, constraints: MakerConstraint[]): Fog | undefined {
  const [lights, custom] = [FOG_LIGHTS, FOG_TRIGGERS].map((type) =>
    constraints.filter((each) => each.type === type).map((each) => shaped(Fields, each)),
  );
  const cages = constraints.flatMap((each) => each.cages.filter(isLight));
  if (!lights.length && !custom.length && !cages.length) return undefined;
  checkClueCount(custom.length);
  const lit = [
    ...lights.flatMap(({ cells, lightCells }) => inside(crop, [...cells, ...lightCells])),
    ...litByCages(crop, cages),
  ];
  return { lit, ...(custom.length > 0 && { triggers: custom.flatMap((each) => triggersOf(crop, each)) }) };
}
