// What an export carries in metadata cages, which the other sites keep but do not show, so that it comes back exactly.
// An edit there leaves those cages as they were, so they count only while all that was drawn is still there.
import * as v from 'valibot';
import { cagesAsRules, type FileCage } from '../../drawings/cages';
import { cellsKey, isClassic, sameCellSets, type Board, type Size } from '../../grid/board';
import type { Glyph } from '../../grid/glyph';
import { linesOf } from '../../grid/overlapping';
import { WholeNumber } from '../../kinds/parts/kind';
import { isClue, type Clue } from '../../kinds/registry';
import { hasClueCell } from '../../puzzle/cages';
import { cluesOf } from '../../puzzle/clues';
import { ruleKey, statedRules } from '../../puzzle/meanings';
import type { Puzzle } from '../../puzzle/puzzle';
import { PresentationSchema, presentationOf, type Presentation } from '../../puzzle/schema';
import { hash } from '../../util/hash';
import { pack, unpack } from '../common/compression';
import { jsonValue, shaped } from '../common/data';
import { orRefusal, refuse } from '../common/refusal';
import { validBoard, validRule, type Rules } from '../common/validate';
import { definitionsIn } from '../open-rules/definitions';
import { ExactClues, exactClues, withExactClues } from '../open-rules/exact-clues';
import { readLines } from '../open-rules/read-line';
import { definitionsOf, ruleLines } from '../open-rules/write-lines';
import { boardOf } from './board';
import { drawCages, regionBorders, regionsWithoutRepeats, wording } from './draw';
import { KEYS, regionsAreBoxes, type FoundGrid } from './drawn-grid';
import { fingerprint, shortPrint } from './own-wording';
import { gridText } from '../../puzzle/solution';

const Lines = v.strictObject({
  size: v.strictTuple([WholeNumber, WholeNumber]),
  digits: v.array(WholeNumber),
  regions: v.array(v.array(WholeNumber)),
  holes: v.optional(v.array(WholeNumber)),
  rules: v.array(v.string()),
});

/** An export with more than cages lists what it drew, since a later release may draw it otherwise. */
const Seal = v.object({
  cages: v.string(),
  /** A print of each drawing and each keyed clue. */
  things: v.array(v.string()),
  /** The file's own keys state every clue. */
  keyed: v.boolean(),
  /** Neither site holds drawings exactly. */
  presentation: v.optional(PresentationSchema),
  exact: ExactClues,
  /** The `custom-rules` of its formulas. */
  definitions: v.optional(v.string()),
});

function linesText(puzzle: Rules): string {
  const { rows, cols, digits, regions, holes } = puzzle.board;
  return JSON.stringify({ size: [rows, cols], digits, regions, holes, rules: ruleLines(puzzle) });
}

/** The file is an export of ours from a board of this size, so none of it is a margin. */
export const isExportOf = ({ rows, cols }: Size, metadata: Map<string, string>): boolean =>
  !!metadata.get(KEYS.lines)?.includes(`:[${rows},${cols}],`);

function rulesIn(text: string, definitions?: string): Rules {
  // SudokuPad's shorthand turns double quotes into single ones, of which our lines have none.
  const { size, digits, regions, holes, rules } = shaped(Lines, jsonValue(text.replaceAll("'", '"')));
  const bare = validBoard({ rows: size[0], cols: size[1], digits, regions, holes, houses: [] });
  const { board, lines } = readLines(bare, rules, String, definitionsIn(definitions));
  if (lines.flat().some(({ unknown }) => unknown)) refuse('It holds an unknown rule.');
  return { board: validBoard(board), rules: lines.flat().flatMap(({ rule }) => rule ?? []) };
}

const cagesPrint = (cages: FileCage[]): string =>
  hash(
    JSON.stringify(
      cages.map(({ style, cells, text }) => `${style === 'no-repeats'} ${cellsKey(cells)} ${text}`).sort(),
    ),
  );

/** Only what it is, where, and in which colour: the other site may round the rest. */
function glyphPrint(glyph: Glyph): string {
  const points = 'points' in glyph ? glyph.points : 'at' in glyph ? [glyph.at] : [];
  const where =
    'cells' in glyph ? glyph.cells : points.map(({ x, y }) => [x, y].map((n) => Math.round(n * 20)));
  const colour = glyph.type === 'shape' ? glyph.fill : glyph.colour;
  return shortPrint(JSON.stringify([glyph.type, where, colour, 'text' in glyph ? glyph.text : '']));
}

const cluePrint = (clue: Clue): string => shortPrint(ruleKey(clue));

/** A clue as version 0.2 read it from the same keys, and so listed it. */
function formerly(clue: Clue): Clue {
  if (clue.kind === 'no-ratio') return { ...clue, values: [2] };
  return clue.kind === 'little-killer' && clue.label === '0' ? { ...clue, value: 0 } : clue;
}

/** Whether the drawn cages say everything, so that the lines could be lost without harm. */
function drawingSuffices(puzzle: Rules): boolean {
  const cages = drawCages(puzzle).map((cage) => ({ ...cage, glyphs: [] }));
  if (!isClassic(puzzle.board)) return false;
  const board = boardOf(puzzle.board);
  const again = orRefusal(() => {
    const rules = cagesAsRules({ cages, texts: [] }, [], false).rules.map((rule) => validRule(board, rule));
    return { text: linesText({ board: validBoard(board), rules }) };
  });
  return regionsAreBoxes(board, puzzle.board.regions) && 'text' in again && again.text === linesText(puzzle);
}

/** The metadata to carry, of which a plain killer needs none. `readBack` gives the export as we would read it. */
function carriedFor(puzzle: Puzzle, readBack: () => FoundGrid): Record<string, string> {
  const clues = cluesOf(puzzle);
  if (!clues.length && !presentationOf(puzzle) && !regionBorders(puzzle.board).length) {
    const plain = !puzzle.rules.some((rule) => hasClueCell(rule) || ('repeats' in rule && rule.repeats));
    return plain && drawingSuffices(puzzle) ? {} : { [KEYS.lines]: linesText(puzzle) };
  }
  const found = readBack();
  const keyed = new Set(found.clues.map(ruleKey));
  const seal: v.InferOutput<typeof Seal> = {
    cages: cagesPrint(found.cages),
    things: [...found.drawings.map(glyphPrint), ...found.clues.map(cluePrint)],
    keyed: clues.every((clue) => keyed.has(ruleKey(clue))),
    presentation: presentationOf({ ...puzzle, fog: undefined }),
    exact: exactClues(puzzle),
    definitions:
      definitionsOf({ ...puzzle, rules: clues.filter(({ kind }) => kind === 'formula') }).join('\n') ||
      undefined,
  };
  return { [KEYS.seal]: pack(JSON.stringify(seal)), [KEYS.lines]: linesText(puzzle) };
}

/** The puzzle as it was exported, and what was added since. After any other edit: whether the drawing loses a rule. */
export function restored(grid: FoundGrid, text: string): (Rules & Presentation) | { loses: boolean } {
  const sealed = v.safeParse(Seal, jsonValue(unpack(grid.metadata.get(KEYS.seal) ?? '') ?? ''));
  const seal = sealed.success ? sealed.output : undefined;
  const carried = orRefusal(() => rulesIn(text, seal?.definitions));
  if ('error' in carried) return { loses: true };
  const { board, rules } = carried;
  const missing = new Map<string, number>();
  for (const print of seal?.things ?? []) missing.set(print, (missing.get(print) ?? 0) + 1);
  const isNew = (print: string) => !missing.get(print) || !missing.set(print, missing.get(print)! - 1);
  const drawings = grid.drawings.filter((glyph) => isNew(glyphPrint(glyph)));
  const clues = grid.clues.filter((clue) => isNew(cluePrint(clue)) && isNew(cluePrint(formerly(clue))));
  const isIntact =
    // Without its seal, nothing shows that a clue is still drawn.
    (seal ? ![...missing.values()].some(Boolean) : !rules.some(isClue)) &&
    board.rows === grid.rows &&
    board.cols === grid.cols &&
    // Earlier versions also listed the regions that are only drawn.
    [regionsWithoutRepeats(board), board.regions].some((regions) => sameCellSets(regions, grid.regions)) &&
    (seal?.cages ?? cagesPrint(drawCages(carried))) === cagesPrint(grid.cages);
  if (!isIntact)
    return {
      loses: !drawingSuffices({ board, rules: rules.filter((rule) => !seal?.keyed || !isClue(rule)) }),
    };
  return {
    ...seal?.presentation,
    board,
    rules: [...withExactClues(board, rules, seal?.exact), ...clues],
    drawings: [...(seal?.presentation?.drawings ?? []), ...drawings],
  };
}

/** The other sites forbid repeats across the whole canvas, unless they are told not to. */
const hasWholeLines = (board: Board): boolean =>
  linesOf(board).every((line) => board.houses.some((house) => line.every((cell) => house.includes(cell))));

/** The payload of a link, from a format's writer and reader. What is read from drawings is written as drawings. */
export function payloadOf(
  whole: Puzzle,
  write: (puzzle: Puzzle, cages: FileCage[], metadata: Map<string, string>) => object,
  find: (data: object) => FoundGrid,
): string {
  const puzzle = { ...whole, rules: statedRules(whole) };
  const ours = wording(puzzle);
  function jsonWith(carried: Record<string, string>): string {
    const metadata = Object.entries({
      title: puzzle.title,
      author: puzzle.setter,
      rules: `${puzzle.prose}\n\n${ours}`.trim(),
      solution: puzzle.answer ? gridText(puzzle.answer) : '',
      norowcol: isClassic(puzzle.board) || hasWholeLines(puzzle.board) ? '' : 'true',
      published: puzzle.source,
      [KEYS.doubts]: puzzle.doubts?.join('\n') ?? '',
      [KEYS.wording]: fingerprint(ours),
      ...carried,
    });
    return JSON.stringify(write(puzzle, drawCages(puzzle), new Map(metadata.filter(([, text]) => text))));
  }
  return pack(jsonWith(carriedFor(puzzle, () => find(JSON.parse(jsonWith({})) as object))));
}
