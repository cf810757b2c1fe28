// An export with more than cages in it lists what it drew, so that an edit on the other site is noticed even by a
// later release, whose pictures may differ. It also holds the drawings exactly, which neither site can.
import * as v from 'valibot';
import type { Glyph } from '../../grid/glyph';
import type { Clue } from '../../kinds/registry';
import { ruleKey } from '../../puzzle/meanings';
import type { Puzzle } from '../../puzzle/puzzle';
import { PresentationSchema, presentationOf } from '../../puzzle/schema';
import { hash } from '../../util/hash';
import { pack, unpack } from '../common/compression';
import { jsonValue } from '../common/data';
import { ExactClues, exactClues } from '../open-rules/exact-clues';
import { drawingKey } from './carried';
import type { FoundGrid } from './drawn-grid';

export const SEAL_KEY = 'pigeoncagedrawn';

const Seal = v.object({
  cages: v.string(),
  /** A fingerprint of each drawing and each keyed clue. */
  things: v.array(v.string()),
  /** The file's own keys state every clue. */
  keyed: v.boolean(),
  presentation: v.optional(PresentationSchema),
  exact: ExactClues,
});
export type Seal = v.InferOutput<typeof Seal>;

const short = (text: string): string => hash(text).slice(-6);

/** Only what it is, where, and in which colour: the other site may round the rest. */
function glyphPrint(glyph: Glyph): string {
  const points = 'points' in glyph ? glyph.points : 'at' in glyph ? [glyph.at] : [];
  const where =
    'cells' in glyph ? glyph.cells : points.map(({ x, y }) => [x, y].map((n) => Math.round(n * 20)));
  const colour = glyph.type === 'shape' ? glyph.fill : glyph.colour;
  return short(JSON.stringify([glyph.type, where, colour, 'text' in glyph ? glyph.text : '']));
}

const cluePrint = (clue: Clue): string => short(ruleKey(clue));

/** A clue as version 0.2 read it from the same keys, and so listed it. */
function formerly(clue: Clue): Clue {
  if (clue.kind === 'no-ratio') return { ...clue, values: [2] };
  return clue.kind === 'little-killer' && clue.label === '0' ? { ...clue, value: 0 } : clue;
}

/** `found` is the export as we read it back. */
export function writeSeal(puzzle: Puzzle, found: FoundGrid, keyed: boolean): string {
  const seal: Seal = {
    cages: hash(drawingKey(found.cages)),
    things: [...found.drawings.map(glyphPrint), ...found.clues.map(cluePrint)],
    keyed,
    presentation: presentationOf({ ...puzzle, fog: undefined }),
    exact: exactClues(puzzle),
  };
  return pack(JSON.stringify(seal));
}

export function readSeal(text: string): Seal | undefined {
  const read = v.safeParse(Seal, jsonValue(unpack(text) ?? ''));
  return read.success ? read.output : undefined;
}

/** What has been added since the export. Gives nothing if anything was changed or taken away. */
export function additionsTo(
  grid: FoundGrid,
  things: string[],
): Pick<FoundGrid, 'drawings' | 'clues'> | undefined {
  const missing = new Map<string, number>();
  for (const print of things) missing.set(print, (missing.get(print) ?? 0) + 1);
  const isNew = (print: string) => !missing.get(print) || !missing.set(print, missing.get(print)! - 1);
  const drawings = grid.drawings.filter((glyph) => isNew(glyphPrint(glyph)));
  const clues = grid.clues.filter((clue) => isNew(cluePrint(clue)) && isNew(cluePrint(formerly(clue))));
  return [...missing.values()].some(Boolean) ? undefined : { drawings, clues };
}
