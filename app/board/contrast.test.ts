import { readFileSync } from 'node:fs';
import { blend, oklch, rgb, wcagContrast } from 'culori';
import { describe, expect, test } from 'vitest';
import { clue, LINES, MARKS } from '../../src/testing/every-kind';
import { puzzleOf } from '../../src/testing/shorthand';
import { range } from '../../src/util/lists';
import { COLOUR_NAMES } from '../../src/puzzle/jottings';
import { pictureOf } from './picture/picture';
import { DARK_PAPER, darkTone } from './picture/tones';

const [STANDARD, COLOUR_BLIND] = readFileSync(new URL('palette.css', import.meta.url), 'utf8').split(
  'colour-blind',
);

const THEMES = ['light', 'dark'];
const INKS = ['board-ink', 'board-player', 'board-conflict', 'trial-1', 'trial-2', 'trial-3'];

/** Every colour whose channels are multiples of 0x33. */
const ANY_COLOUR = range(216).map(
  (n) =>
    `#${[36, 6, 1].map((place) => (0x33 * (Math.floor(n / place) % 6)).toString(16).padStart(2, '0')).join('')}`,
);

const figuresIn = (...rules) => {
  const { under, over } = pictureOf(puzzleOf(...rules));
  return [...under, ...over];
};

describe.each([
  ['standard', STANDARD],
  ['colour-blind', COLOUR_BLIND + STANDARD],
])('the %s palette', (_, css) => {
  describe.each(THEMES)('in the %s theme', (theme) => {
    const side = THEMES.indexOf(theme);
    const valueOf = (name) => css.match(`--${name}: (.*);`)[1];
    const colour = (name) => valueOf(name).match(/#\w+/g).at(-side);
    const paper = colour('board');
    const shades = COLOUR_NAMES.map((_name, n) => colour(`colour-${n + 1}`));
    const tooFaint = (inks, backgrounds, least, rim = []) =>
      inks.flatMap((ink) =>
        backgrounds.flatMap((under) =>
          wcagContrast(colour(ink), blend([paper, under, ...rim])) < least ? `${ink} on ${under}` : [],
        ),
      );

    test('digits have 3:1 on the player’s colours and on fog, even without their rim', () => {
      expect(tooFaint(['board-ink', 'board-player'], [...shades, colour('board-fog')], 3)).toEqual([]);
    });

    test('with their rim, the smallest marks have 4.5:1 on any shading at all', () => {
      const rim = { ...rgb(paper), alpha: Number(valueOf('halo')) };
      const ours = figuresIn(...LINES, ...MARKS).flatMap(({ fill, stroke, over }) =>
        over ? [] : (fill ?? stroke)[side],
      );
      const setters = ANY_COLOUR.flatMap((each) =>
        side ? ['shading', 'solid'].map((use) => darkTone(each, use)) : each,
      );
      expect(tooFaint(INKS, [...shades, ...ours, ...setters], 4.5, [rim])).toEqual([]);
    });
  });
});

describe('on the dark board', () => {
  const lightnessOf = (tone) => oklch(blend([DARK_PAPER, tone])).l;

  test('white is the paper', () => {
    expect(STANDARD).toContain(`--board: light-dark(#ffffff, ${DARK_PAPER})`);
    for (const use of ['shading', 'solid', 'ink']) expect(darkTone('#ffffff', use)).toBe(`${DARK_PAPER}ff`);
  });

  test('greys invert, translucent or not', () => {
    const tones = ['#eeeeee', '#00000030', '#a1a1a1', '#000000'].map((grey) =>
      lightnessOf(darkTone(grey, 'solid')),
    );
    expect(tones).toEqual(tones.toSorted((a, b) => a - b));
    expect(rgb(darkTone('#00000030', 'solid')).alpha).toBeLessThan(0.25);
  });

  test('text is never much fainter than on paper', () => {
    const faint = ANY_COLOUR.filter(
      (each) =>
        wcagContrast(darkTone(each, 'ink'), DARK_PAPER) < Math.min(4.5, 0.8 * wcagContrast(each, 'white')),
    );
    expect(faint).toEqual([]);
  });

  test('black and white dots stay black and white, and their numbers can be read', () => {
    const [white, onWhite] = figuresIn(clue('difference', 'r1c1 r1c2', '3'));
    const [black, onBlack] = figuresIn(clue('ratio', 'r1c1 r1c2', '3'));
    expect(lightnessOf(white.fill[1])).toBeGreaterThan(0.95);
    expect(lightnessOf(black.fill[1])).toBeLessThan(0.05);
    for (const pair of [
      [white.fill[1], onWhite.fill[1]],
      [black.fill[1], onBlack.fill[1]],
      [black.stroke[1], DARK_PAPER],
    ])
      expect(wcagContrast(...pair)).toBeGreaterThan(7);
  });
});
