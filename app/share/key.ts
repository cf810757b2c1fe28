// The key to a printed puzzle: what each rule looks like, and letters where a grey print would make two look the same.
import { colourNames } from '../../src/drawings/colour-names';
import { motifsOf } from '../../src/drawings/motifs';
import type { Board, Cell } from '../../src/grid/board';
import { cellUnder, distance, middleOf, type Glyph, type Point } from '../../src/grid/glyph';
import { hollow, INK, PAPER, SMALL_PRINT, square, writing } from '../../src/kinds/parts/pictures';
import { isClue, kindOf } from '../../src/kinds/registry';
import { cluesByKind } from '../../src/puzzle/clues';
import { meaningsOn } from '../../src/puzzle/meanings';
import { colourOf, rulePictures } from '../../src/puzzle/pictures';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { adjacentPairs, unique } from '../../src/util/lists';
import { oneOf } from '../../src/util/words';
import { between } from '../board/geometry';
import type { Sample } from '../board/Swatch';

/** One way in which clues are drawn. */
export interface KeyEntry {
  /** The names of the kinds of rule that it stands for: none, if it is only a drawing. */
  kinds: string[];
  /** "purple", "green lines". */
  look: string;
  sample?: Sample;
  /** On each of its figures. */
  letter?: string;
}

interface Family extends KeyEntry {
  figures: Glyph[][];
  /** The rules tell it by its colour, in our words or the setter's. */
  named: boolean;
}

const colourIn = (figure: Glyph[]): string => figure.map(colourOf).find(Boolean) ?? INK;

function ruleFamilies(puzzle: Puzzle): Family[] {
  const pictures = rulePictures(puzzle);
  return cluesByKind(puzzle).flatMap(({ kind, clues }) => {
    const figures = clues.map((clue) => pictures[puzzle.rules.indexOf(clue)]).filter(({ length }) => length);
    if (!figures.length) return [];
    const recoloured = puzzle.colours?.some(({ clue }) => clue.kind === kind.kind);
    const look = recoloured
      ? oneOf(unique(figures.map((each) => colourNames(colourIn(each))[0])))
      : kind.look;
    const sample = { kind, like: clues[0], colour: recoloured ? colourIn(figures[0]) : undefined };
    return { kinds: [kind.name], look, sample, figures, named: true };
  });
}

function drawnFamilies(puzzle: Puzzle, fogged: readonly Cell[]): Family[] {
  const words = new Set(puzzle.prose.toLowerCase().split(/\P{L}+/u));
  return motifsOf(puzzle).map(({ key, name, colour, figures }) => {
    const rules = meaningsOn(puzzle).flatMap((meaning) => (meaning.motif === key ? meaning.rules : []));
    const kinds = unique(rules.filter(isClue).map((clue) => kindOf(clue).name));
    const whole = figures.find(({ cells }) => !cells.some((cell) => fogged.includes(cell)));
    const glyphs = whole?.glyphs.map((glyph) =>
      glyph.type === 'shade' ? { ...glyph, cells: glyph.cells.slice(0, 1) } : glyph,
    );
    return {
      kinds,
      look: name,
      sample: glyphs && { glyphs, board: puzzle.board },
      figures: figures.flatMap((figure) => (figure.cells.length ? [figure.glyphs] : [])),
      named: kinds.length > 0 || colourNames(colour).some((word) => words.has(word)),
    };
  });
}

/** What is left of a figure's look in greys, which cannot be told from one another. */
function formOf(figure: Glyph[]): string {
  const forms = figure.flatMap((glyph) => {
    if (glyph.type === 'line') return `line ${glyph.width > 0.1} ${!!glyph.head} ${!!glyph.dashes}`;
    if (glyph.type !== 'shape') return glyph.type === 'text' ? [] : glyph.type;
    const { at, round, angle, width, fill = PAPER } = glyph;
    const written = figure.some(({ type }) => type === 'text');
    const centred = [at.x, at.y].map((n) => Math.abs((n % 1) - 0.5) < 0.1).filter(Boolean).length;
    return !round && width > 0.9
      ? 'shade'
      : `shape ${[!!round, !!angle, centred, written, fill === PAPER].join()}`;
  });
  return unique(forms).sort().join();
}

/** The places for a figure's letters. Each letter has a list to choose from, with the best first. */
function placesOn(board: Board, figure: Glyph[]): Point[][] {
  const line = figure.find((glyph) => glyph.type === 'line');
  const beside = ({ x, y }: Point) => [0.3, -0.3].map((step) => ({ x: x + step, y: y - step }));
  const inCell = (cell: Cell) => beside(middleOf(board, cell));
  const shaded = figure.flatMap((glyph) => (glyph.type === 'shade' ? glyph.cells : []));
  if (shaded.length) return shaded.map(inCell);
  if (line) {
    const steps = adjacentPairs(line.points);
    return [[0.5, 0.3, 0.7].flatMap((share) => steps.map(([from, to]) => between(from, to, share)))];
  }
  return figure.flatMap((glyph) => {
    if (glyph.type === 'cage') return [glyph.cells.flatMap(inCell)];
    return glyph.type === 'shape' ? [beside(glyph.at)] : [];
  });
}

const LETTER_BOX = 0.3;

/** Less the letters that are clues or digits themselves. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUWYZ';

/** The entries for what is clear of the fog, and the letters to draw on the board. */
export function keyOf(puzzle: Puzzle, fogged: readonly Cell[]): { entries: KeyEntry[]; letters: Glyph[] } {
  const { board } = puzzle;
  const isClear = (point: Point) => !fogged.some((cell) => cell === cellUnder(board, point));
  const clearPlaces = (figure: Glyph[]) =>
    placesOn(board, figure)
      .map((places) => places.filter(isClear))
      .filter(({ length }) => length);
  const families = [...ruleFamilies(puzzle), ...drawnFamilies(puzzle, fogged)]
    .map((family) => ({
      ...family,
      figures: family.figures.filter((each) => !fogged.length || clearPlaces(each).length),
    }))
    .filter(({ figures }) => figures.length);
  const glyphs = families.flatMap(({ figures }) => figures.flat());
  const taken = glyphs.flatMap((glyph) => (glyph.over && 'at' in glyph ? glyph.at : []));
  const lineMiddles = glyphs.flatMap((glyph) => (glyph.type === 'line' ? placesOn(board, [glyph])[0] : []));
  const isFree = (place: Point) =>
    taken.every((other) => distance(place, other) > LETTER_BOX) &&
    // Where two lines cross or run together, a letter could be either's.
    lineMiddles.filter((other) => distance(place, other) < 0.05).length < 2;

  const isMistakable = ({ figures: [own], named }: Family) =>
    named &&
    families.some(
      ({ figures: [other] }) => formOf(other) === formOf(own) && colourIn(other) !== colourIn(own),
    );

  const used: string[] = [];
  const letters: Glyph[] = [];
  for (const family of families.filter(isMistakable)) {
    const wanted = Array.from((family.kinds.at(0) ?? family.look).toUpperCase() + LETTERS);
    const letter = wanted.find((each) => LETTERS.includes(each) && !used.includes(each));
    if (!letter) break;
    used.push((family.letter = letter));
    for (const places of family.figures.flatMap(clearPlaces)) {
      const at = places.find(isFree) ?? places[0];
      taken.push(at);
      letters.push(
        square(at, LETTER_BOX, { ...hollow(INK, 0.015), radius: 0.05, over: true }),
        ...writing(at, letter, SMALL_PRINT),
      );
    }
  }
  return { entries: families, letters };
}
