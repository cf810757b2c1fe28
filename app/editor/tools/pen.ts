import type { Key } from './tool';

export interface Colour {
  /** For text and whatever is thin or small. */
  ink: string;
  /** For what lies behind digits. */
  tint: string;
}

export const COLOURS: (Colour & { name: string })[] = [
  { name: 'White', ink: '#ffffff', tint: '#ffffff' },
  { name: 'Black', ink: '#000000', tint: '#9a9a9a' },
  { name: 'Grey', ink: '#808080', tint: '#d9d9d9' },
  { name: 'Red', ink: '#d92b2b', tint: '#f9b0b0' },
  { name: 'Orange', ink: '#e07b00', tint: '#ffcf99' },
  { name: 'Yellow', ink: '#d4b000', tint: '#fbef8e' },
  { name: 'Green', ink: '#24963f', tint: '#b4e8b0' },
  { name: 'Blue', ink: '#1f6fe0', tint: '#b0d5fb' },
  { name: 'Purple', ink: '#8e3fd1', tint: '#dcbcf7' },
  { name: 'Pink', ink: '#e0409a', tint: '#fbc4e2' },
];

/** One that came with a copied puzzle stays as it is. */
export const colourCalled = (hex: string): Colour =>
  COLOURS.find(({ ink, tint }) => ink === hex || tint === hex) ?? { ink: hex, tint: hex };

/** How the next drawing will look. */
export interface Pen {
  colour: Colour;
  /** From 0, the smallest, to 2. */
  size: number;
  shape: 'Circle' | 'Ring' | 'Square' | 'Frame' | 'Diamond';
  line: 'Plain' | 'Dashed' | 'Arrow' | 'Filled';
}

export const FIRST_PEN: Pen = { colour: COLOURS[1], size: 1, shape: 'Circle', line: 'Plain' };

export const colourKeys = (shown: keyof Colour, chosen?: Colour): Key[] =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => ({
    digit,
    name: COLOURS[digit].name,
    paint: COLOURS[digit][shown],
    pressed: chosen && chosen.ink === COLOURS[digit].ink,
  }));
