import { cellCount, type Board, type Cell } from '../../grid/board';
import { ascending, range } from '../../util/lists';
import { sameLabel } from '../../puzzle/loops';
import { PIGEON_SIZE, type LoopLabel, type PigeonRule, type Rule } from '../../puzzle/puzzle';
import { cellsKey, rowsAndColumns } from '../common/cells';
import { INK, NO_INK } from '../common/ink';
import { checkCageCount } from '../common/limits';
import type { Glyph } from '../../grid/glyph';
import type { FoundGrid, DrawnCage } from './drawn-grid';

type Drawing = Pick<FoundGrid, 'rows' | 'cols' | 'regions' | 'cages' | 'texts'> &
  Partial<Pick<FoundGrid, 'metadata'>>;

export interface Recognised {
  board: Board;
  rules: Rule[];
  /** The glyphs of the cages that are no rule. */
  cosmetics: Glyph[];
  /** Those of the texts that became labels. */
  labels: Glyph[];
  unknown: string[];
}

/** `3-51`, typed with any dash and with or without spaces. */
function labelIn(text: string): LoopLabel | undefined {
  const match = /^(\d{1,3})\s*[\p{Pd}−]\s*(\d{1,4})$/u.exec(text);
  return match ? { cages: Number(match[1]), total: Number(match[2]) } : undefined;
}

const couldBePigeon = ({ style, cells, text }: DrawnCage): boolean =>
  cells.length === PIGEON_SIZE && style !== 'mark' && (!text || !!labelIn(text));

/** The pigeon cages, if any of them is labelled, and the things drawn that they account for. */
function findPigeons({ cages, texts }: Drawing): { rule?: PigeonRule; used: Set<object> } {
  const candidates = cages.filter(couldBePigeon);
  // A setter may lay a cosmetic cage, for its label, over a killer cage of the same cells.
  const pigeons = new Map<string, PigeonRule['cages'][number]>(
    candidates.map(({ cells }) => [cellsKey(cells), { clue: Math.min(...cells), known: ascending(cells) }]),
  );
  checkCageCount(pigeons.size);
  const found = [...pigeons.values()];
  const used = new Set<object>(candidates.filter((cage) => !cage.text));
  function attach(thing: { text: string }, owners: () => typeof found) {
    const label = labelIn(thing.text);
    const [pigeon, rival] = label ? owners() : [];
    if (!pigeon || rival || (pigeon.label && !sameLabel(pigeon.label, label))) return;
    pigeon.label = label;
    used.add(thing);
  }
  for (const cage of cages)
    attach(cage, () =>
      found.filter(({ known }) => cage.cells.length && cage.cells.every((cell) => known.includes(cell))),
    );
  for (const text of texts)
    attach(text, () => {
      const touched = found.filter(({ known }) => text.cells.some((cell) => known.includes(cell)));
      // Text between cages stands at the corner of the one that starts there, where labels go.
      return touched.length > 1 ? touched.filter(({ clue }) => clue === Math.max(...text.cells)) : touched;
    });
  return found.some((pigeon) => pigeon.label)
    ? { rule: { kind: 'pigeon', cages: found, free: [] }, used }
    : { used: new Set() };
}

type FoundCage = Drawing['cages'][number];

const sumIn = (text: string): number | undefined => (/^\d{1,3}$/.test(text) && Number(text)) || undefined;

function killerOf({ style, cells, text, distinct }: FoundCage): Rule | undefined {
  const sum = sumIn(text);
  if (style === 'outline' || style === 'mark' || (style === 'repeats' && !text)) return undefined;
  return text && !sum && !distinct ? undefined : { kind: 'killer', cells, sum, repeats: style === 'repeats' };
}

/** What is left to draw of a cage. A killer's label that is no sum may be a clue, unless it only says "no sum". */
function cosmeticsOf(cage: FoundCage, hasProse: boolean): Glyph[] {
  if (!killerOf(cage)) return cage.glyphs;
  const { cells, text: label } = cage;
  const saysNothing = /^\?*$/.test(label) || (/^0+$/.test(label) && !hasProse);
  return sumIn(label) || saysNothing
    ? []
    : [{ type: 'cage', cells, label, colour: NO_INK, labelColour: INK }];
}

/** Rows, columns and regions, with as many digits as the largest of them needs. */
export function boardOf({ rows, cols, regions, metadata }: Omit<Drawing, 'cages' | 'texts'>): Board {
  const size = { rows, cols };
  const boxes = regions.filter((region) => region.length <= 9);
  const longest = boxes.reduce((most, box) => Math.max(most, box.length), Math.max(rows, cols));
  const lines = (metadata?.get('norowcol') ?? 'false') === 'false' ? rowsAndColumns(size) : [];
  return { ...size, digits: range(longest).map((i) => i + 1), regions: boxes, houses: [...lines, ...boxes] };
}

/** Regions that leave gaps, overlap or differ in size usually stand for a rule of their own. */
function regionsAreBoxes(board: Board, regions: Cell[][]): boolean {
  const cells = regions.flat();
  return (
    regions.every((region) => region.length === board.digits.length) &&
    cells.length === cellCount(board) &&
    new Set(cells).size === cells.length
  );
}

/** The rules that a drawing shows by itself. */
export function recognise(drawing: Drawing): Recognised {
  const board = boardOf(drawing);
  const { rule, used } = findPigeons(drawing);
  const cages = drawing.cages.filter((cage) => !used.has(cage));
  return {
    board,
    rules: [...cages.flatMap((cage) => killerOf(cage) ?? []), ...(rule ? [rule] : [])],
    cosmetics: cages.flatMap((cage) => cosmeticsOf(cage, !!drawing.metadata?.get('rules'))),
    labels: drawing.texts.flatMap((text) => (used.has(text) ? text.glyphs : [])),
    unknown:
      drawing.regions.length && !regionsAreBoxes(board, drawing.regions) ? ['regions of uneven size'] : [],
  };
}
