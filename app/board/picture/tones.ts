// Drawings come in the colours that they have on white paper. These are their counterparts on the dark board.
import { clampChroma, formatHex8, modeOklch, modeRgb, useMode as converterTo } from 'culori/fn';

const toRgb = converterTo(modeRgb);
const toOklch = converterTo(modeOklch);

const CHANNELS = ['r', 'g', 'b'] as const;

/** `--board` in the dark theme. */
export const DARK_PAPER = '#1b1f2a';

const darkPaper = toRgb(DARK_PAPER)!;
const paper = toOklch(darkPaper);

/**
 * What a colour is for. `shading` fills cells, and stays far from the digits; a `solid` is a bulb or a thick line;
 * `ink` is text or a thin line, and must stand out.
 */
export type ColourUse = 'shading' | 'solid' | 'ink';

const easing = (amount: number) => 1 - Math.exp(-amount);

/** From lightness on white to lightness on the dark board. Greys invert; a hue keeps its rank, so yellow stays yellow. */
const LIGHTNESS: Record<ColourUse, Record<'grey' | 'hue', (light: number) => number>> = {
  shading: { grey: (l) => paper.l + 0.27 * easing(5.5 * (1 - l)), hue: (l) => 0.28 + 0.22 * l },
  solid: { grey: (l) => paper.l + 0.6 * easing(2.3 * (1 - l)), hue: (l) => 0.25 + 0.54 * l },
  ink: { grey: (l) => paper.l + 0.71 * (1 - l) ** 0.5, hue: (l) => Math.max(l, 0.74) },
};

const CHROMA: Record<ColourUse, number> = { shading: 1.1, solid: 0.85, ink: 1 };

/** The chroma from which a colour is wholly a hue, and not a tinted grey. */
const VIVID = 0.09;

function onWhite(colour: string) {
  const { alpha = 1, ...own } = toRgb(colour)!;
  for (const channel of CHANNELS) own[channel] = 1 - alpha * (1 - own[channel]);
  return { ...toOklch(own), alpha };
}

/** A colour as translucent as it was, so that overlaps still show, unless only a more solid one can give its look. */
export function darkTone(colour: string, use: ColourUse): string {
  const { l, c, h, alpha } = onWhite(colour);
  if (!alpha) return colour;
  const vivid = Math.min(1, c / VIVID);
  const { grey, hue } = LIGHTNESS[use];
  const lightness = (1 - vivid) * grey(Math.min(1, l)) + vivid * hue(l);
  const tint = c < 0.012 ? paper : { c: c * CHROMA[use], h };
  const look = toRgb(clampChroma({ mode: 'oklch', l: lightness, c: tint.c, h: tint.h }, 'oklch'));
  const steps = CHANNELS.map((channel) => look[channel] - darkPaper[channel]);
  const needed = CHANNELS.map((channel, n) => steps[n] / (Number(steps[n] > 0) - darkPaper[channel]));
  const solidity = Math.min(1, Math.max(alpha, ...needed));
  const [r, g, b] = CHANNELS.map((channel, n) => darkPaper[channel] + steps[n] / solidity);
  return formatHex8({ mode: 'rgb', r, g, b, alpha: solidity });
}

/** Black or white, as near as the eye can tell. */
export function extremeOf(colour: string): 'black' | 'white' | undefined {
  const { l, c, alpha } = onWhite(colour);
  if (c > 0.03 || alpha < 0.9) return undefined;
  return l > 0.97 ? 'white' : l < 0.35 ? 'black' : undefined;
}
