import * as v from 'valibot';
import { cellsOf, colOf, rowOf, type Cell } from '../../grid/board';
import type { Fog } from '../../puzzle/puzzle';
import { shaped, WholeNumber } from '../common/data';
import { inFrame, type Frame } from '../common/sheet';
import type { Constraint } from './constraints';

export const FOG_LIGHTS = 4000;
export const FOG_TRIGGERS = 4001;

const Numbers = v.optional(v.array(WholeNumber), []);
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

function triggersOf(frame: Frame, { patterns, overrides, triggers, effects }: v.InferOutput<typeof Fields>) {
  const inside = (cells: Cell[]) => cells.flatMap((cell) => inFrame(frame, cell) ?? []);
  const apart = (a: Cell, b: Cell, lineOf: typeof rowOf) => Math.abs(lineOf(frame, a) - lineOf(frame, b));
  const patterned = cellsOf(frame)
    .filter((cell) => !inside(overrides).includes(cell))
    .map((cell) => ({
      cells: [cell],
      clears: cellsOf(frame).filter((other) =>
        patterns.some((n) => PATTERNS.at(n)?.(apart(cell, other, rowOf), apart(cell, other, colOf))),
      ),
    }));
  const linked = triggers.map(({ label, cells }) => ({
    cells: inside(cells),
    clears: inside(effects.flatMap((effect) => (effect.label === label ? effect.cells : []))),
  }));
  return [...patterned, ...linked].filter(({ cells, clears }) => cells.length && clears.length);
}

export function readFog(frame: Frame, constraints: Constraint[]): Fog | undefined {
  const [lights, custom] = [FOG_LIGHTS, FOG_TRIGGERS].map((type) =>
    constraints.filter((each) => each.type === type).map((each) => shaped(Fields, each)),
  );
  if (!lights.length && !custom.length) return undefined;
  const lit = lights
    .flatMap(({ cells, lightCells }) => [...cells, ...lightCells])
    .flatMap((cell) => inFrame(frame, cell) ?? []);
  return { lit, ...(custom.length > 0 && { triggers: custom.flatMap((each) => triggersOf(frame, each)) }) };
}
