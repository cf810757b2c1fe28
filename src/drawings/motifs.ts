import type { Board } from '../grid/board';
import type { Glyph } from '../grid/glyph';
import { isClue } from '../kinds/registry';
import { meaningsOn } from '../puzzle/meanings';
import type { Puzzle } from '../puzzle/puzzle';
import { colourNames } from './colour-names';
import { figuresOf, type Figure, type Outline } from './figures';
import { remembered } from '../util/remember';

/** The figures that are drawn alike, and so are taken to mean the same. */
export interface Motif {
  /** Stored with its meaning. */
  key: string;
  /** "green lines". */
  name: string;
  outline: Outline;
  colour: string;
  figures: Figure[];
}

/** What one and several are called. `%` stands for the colour. */
const NOUNS: Record<Outline, string> = {
  line: '% line+',
  'bulb-line': '% line+ with a bulb',
  'ended-line': '% line+ with marked ends',
  arrow: '% arrow+',
  shade: '% cell+',
  circle: '% circle+',
  square: '% square+',
  note: 'writing in the grid',
  dot: '% dot+',
  letter: 'mark+ between cells',
  sign: 'sign+ between cells',
  corner: '% mark+ on corners',
  outside: 'clue+ outside the grid',
  diagonal: 'arrow+ outside the grid',
  cage: '% cage+',
  other: '% shape+',
};

const VARIETIES = new Map([
  ['marks', 'pencil marks'],
  ['text', 'writing'],
  ['line', '% line+'],
  ['arrow', '% arrow+'],
]);

function nameOf(figures: Figure[]): string {
  const [{ outline, variety, colour, cells }] = figures;
  const several = figures.length > 1 || (outline === 'shade' && cells.length > 1);
  // To a player, "white dots" would be Kropki dots.
  const lettered = outline === 'dot' && figures.every(({ text }) => text);
  return (VARIETIES.get(variety) ?? NOUNS[lettered ? 'letter' : outline])
    .replace('%', colourNames(colour)[0])
    .replace('+', several ? 's' : '');
}

export function motifsIn(board: Board, glyphs: Glyph[]): Motif[] {
  const groups = new Map<string, Figure[]>();
  for (const figure of figuresOf(board, glyphs)) {
    const key = `${figure.outline} ${figure.colour} ${figure.variety}`.trim();
    groups.set(key, [...(groups.get(key) ?? []), figure]);
  }
  return [...groups].map(([key, figures]) => ({
    key,
    name: nameOf(figures),
    outline: figures[0].outline,
    colour: figures[0].colour,
    figures,
  }));
}

const motifsOn = remembered((board: Board) => remembered((drawings: Glyph[]) => motifsIn(board, drawings)));

export const motifsOf = ({ board, drawings }: Pick<Puzzle, 'board' | 'drawings'>): Motif[] =>
  drawings ? motifsOn(board)(drawings) : [];

/** Those that are only drawn. */
export function motifsWithoutMeaning(puzzle: Puzzle): Motif[] {
  const meant = meaningsOn(puzzle).map(({ motif }) => motif);
  return motifsOf(puzzle).filter(({ key }) => !meant.includes(key));
}

/** The colour of each clue that its setter chose, or drew and was read as. */
export const settersColours = (puzzle: Puzzle): NonNullable<Puzzle['colours']> => [
  ...(puzzle.colours ?? []),
  ...meaningsOn(puzzle).flatMap(({ motif, rules }) => {
    const colour = motifsOf(puzzle).find(({ key }) => key === motif)?.colour;
    return colour ? rules.filter(isClue).map((clue) => ({ clue, colour })) : [];
  }),
];
