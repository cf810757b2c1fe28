// An export lists what it drew and keyed, since a later release may draw it otherwise.
import type { FileCage } from '../../drawings/cages';
import { cellsKey } from '../../grid/board';
import type { Glyph } from '../../grid/glyph';
import { ruleKey } from '../../puzzle/meanings';
import type { Rule } from '../../puzzle/puzzle';
import { hash } from '../../util/hash';

/** A drawing, or a rule that the file states in its own way. */
export type Thing = Glyph | Rule;

export const cagesPrint = (cages: FileCage[]): string =>
  hash(
    JSON.stringify(
      cages.map(({ style, cells, text }) => `${style === 'no-repeats'} ${cellsKey(cells)} ${text}`).sort(),
    ),
  );

/** Of a drawing, only what it is, where, and in which colour: the other site may round the rest. */
export function thingKey(thing: Thing): string {
  if ('kind' in thing) return ruleKey(thing);
  const points = 'points' in thing ? thing.points : 'at' in thing ? [thing.at] : [];
  const where =
    'cells' in thing ? thing.cells : points.map(({ x, y }) => [x, y].map((n) => Math.round(n * 20)));
  const colour = thing.type === 'shape' ? thing.fill : thing.colour;
  return JSON.stringify([thing.type, where, colour, 'text' in thing ? thing.text : '']);
}

export const PRINT_LENGTH = 4;

export const printOf = (thing: Thing): string =>
  hash(thingKey(thing) + ('label' in thing ? thing.label : '')).slice(-PRINT_LENGTH);
