// What the board draws of a puzzle, besides its cages.
import type { Glyph } from '../grid/glyph';
import { PAPER } from '../kinds/parts/pictures';
import { isClue } from '../kinds/registry';
import { ascending } from '../util/lists';
import { cluePictures } from './clues';
import { ruleKey } from './meanings';
import type { Problem } from './problem';
import type { Puzzle } from './puzzle';

/** The colour that a glyph is known by. */
export const colourOf = (glyph: Glyph): string | undefined =>
  glyph.type !== 'shape' ? glyph.colour : glyph.fill && glyph.fill !== PAPER ? glyph.fill : glyph.outline;

/** The picture with its first colour replaced, wherever it comes. In no colour, there is no picture. */
export function recoloured(picture: Glyph[], colour: string): Glyph[] {
  if (/^#.{6}00$/.test(colour)) return [];
  const usual = picture.map(colourOf).find(Boolean);
  return picture.map((glyph) => {
    const keys = (['colour', 'fill', 'outline'] as const).filter((key) => Reflect.get(glyph, key) === usual);
    return usual ? { ...glyph, ...Object.fromEntries(keys.map((key) => [key, colour])) } : glyph;
  });
}

/** Each rule's glyphs in its setter's colour, by its index in `puzzle.rules`. */
export function rulePictures(puzzle: Pick<Problem, 'board' | 'rules'> & Pick<Puzzle, 'colours'>): Glyph[][] {
  const colours = new Map(puzzle.colours?.map(({ clue, colour }) => [ruleKey(clue), colour]));
  return cluePictures(puzzle).map((picture, index) => {
    const rule = puzzle.rules[index];
    const colour = colours.size && isClue(rule) && colours.get(ruleKey(rule));
    return colour ? recoloured(picture, colour) : picture;
  });
}

/** The setter's drawings, less the cages that are taken as killer cages, and so are drawn with those. */
export function drawingsOf({ drawings = [], meanings = [] }: Pick<Puzzle, 'drawings' | 'meanings'>): Glyph[] {
  const killers = meanings.flatMap(({ rules }) =>
    rules.flatMap((rule) => (isClue(rule) ? [] : [rule.cells])),
  );
  const taken = new Set(killers.map((cells) => ascending(cells).join()));
  return drawings.filter((glyph) => glyph.type !== 'cage' || !taken.has(ascending(glyph.cells).join()));
}
