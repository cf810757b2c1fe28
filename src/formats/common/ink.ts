// Colours and lengths as other programs write them.
import { formatHex8, modeHsl, modeRgb, parse, useMode as addMode } from 'culori/fn';
import * as v from 'valibot';
import { FARTHEST } from '../../grid/glyph';

addMode(modeRgb);
addMode(modeHsl);

export { Written as Text } from '../../kinds/parts/fpuzzles';
export { INK, NO_INK, PAPER } from '../../kinds/parts/pictures';

/** Any CSS colour in our spelling. Gives nothing for `none`, or for what is not a colour. */
export function colourIn(written: unknown, opacity = 1): string | undefined {
  const text = typeof written === 'string' ? written.trim().toLowerCase() : '';
  const colour = text.length < 60 && !(text in Object.prototype) ? parse(text) : undefined;
  return colour && formatHex8({ ...colour, alpha: (colour.alpha ?? 1) * opacity }).replace(/ff$/, '');
}

export const isUnseen = (colour: string | undefined): boolean => !colour || /^#.{6}00$/.test(colour);

export const seen = (colour: string | undefined): string | undefined =>
  isUnseen(colour) ? undefined : colour;

/** To a thousandth of a cell, and within reach. */
export const tidy = (length: number): number =>
  Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, length)) * 1000) / 1000 + 0;

/** A number, or text that starts with one. A drawing with a slip in it is still worth drawing. */
export const Measure = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((written) => {
      const number = typeof written === 'string' ? parseFloat(written) : written;
      return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
    }),
  ),
);

/** Leaves out the fields that say nothing, so that equal drawings are equal data. */
export const spare = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
