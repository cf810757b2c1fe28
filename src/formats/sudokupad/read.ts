import * as v from 'valibot';
import { cellAt, type Cell, type Size } from '../../grid/board';
import { ascending } from '../../util/lists';
import { cellsKey } from '../common/cells';
import { shaped } from '../common/data';
import { FOG_NOTICE, type Opened } from '../common/opened';
import { refuse } from '../common/refusal';
import {
  givenIn,
  gridSize,
  isCredit,
  isSet,
  keysBeyond,
  listOf,
  Metadata,
  metadataIn,
  takeMetadata,
  Text,
} from '../drawn-grid/fields';
import { openDrawnGrid } from '../drawn-grid/read';
import { isTransparent, type CageStyle, type FoundGrid } from '../drawn-grid/drawn-grid';

/** Row and column, from 0. The middle of the first cell is [0.5, 0.5]. */
const Point = v.tuple([v.number(), v.number()]);
type Point = v.InferOutput<typeof Point>;

const GridCell = v.looseObject({ value: Text });
const Cage = v.looseObject({ cells: listOf(Point), value: Text, sum: Text });
type Cage = v.InferOutput<typeof Cage>;
const Overlay = v.object({ center: v.optional(Point), text: Text });

const Fields = v.looseObject({
  cells: v.array(v.array(GridCell)),
  regions: listOf(listOf(Point)),
  cages: listOf(Cage),
  overlays: listOf(Overlay),
  underlays: listOf(Overlay),
  metadata: Metadata,
  metaData: Metadata,
  title: Text,
  author: Text,
  rules: Text,
  solution: Text,
});
type Fields = v.InferOutput<typeof Fields>;

const KNOWN = [...Object.keys(Fields.entries), 'foglight', 'cellSize'];
const MARKS = ['candidates', 'pencilMarks', 'centremarks'];
const KNOWN_IN_CELL = ['value', 'given', ...MARKS];

const MARKS_NOTICE =
  'Some cells have pencil marks in the original, but not here. See whether the rules speak of them.';

const cellUnder = (size: Size, [row, col]: Point): Cell | undefined =>
  cellAt(size, Math.floor(row) + 1, Math.floor(col) + 1);

const cellsIn = (size: Size, points: Point[]): Cell[] =>
  ascending(
    points.map((point) => cellUnder(size, point) ?? refuse(`[${point.join()}] lies outside the grid.`)),
  );

const isMetadata = (cage: Cage): boolean => !cage.cells.length || isCredit(cage.value);

/** Old files mark no cage as a killer, so a cage is one unless it has the colours of a cosmetic. */
function styleOf(cage: Cage): CageStyle {
  if (cage.hidden || cage.type || (cage.style && cage.style !== 'killer')) return 'mark';
  if (cage.unique === true) return 'killer';
  if (cage.unique === false) return 'repeats';
  if (isTransparent(cage.outlineC)) return 'mark';
  return cage.outlineC || cage.fontC ? 'outline' : 'killer';
}

/** A cage that is never drawn and forbids nothing, or forbids only what a row, column or region does. */
function isInternal(cage: Cage, size: Size, boxes: Set<string>): boolean {
  if (!cage.hidden || cage.value || cage.sum) return false;
  const inLine = (axis: number) => cage.cells.every((point) => point[axis] === cage.cells[0][axis]);
  return !cage.unique || inLine(0) || inLine(1) || boxes.has(cellsKey(cellsIn(size, cage.cells)));
}

/** A label that disagrees with the sum behind it stands for some other rule, so it is not left a number. */
const labelOf = ({ value, sum }: Cage): string =>
  /^\d+$/.test(value) && sum && Number(sum) !== Number(value) ? `${value}, sum ${sum}` : value || sum;

function cagesOf(size: Size, fields: Fields, regions: Cell[][]): FoundGrid['cages'] {
  const boxes = new Set(regions.map(cellsKey));
  return fields.cages
    .filter((cage) => !isMetadata(cage) && !isInternal(cage, size, boxes))
    .map((cage) => ({
      style: styleOf(cage),
      cells: cellsIn(size, cage.cells),
      text: labelOf(cage),
      word: 'cages',
    }));
}

export function readSudokuPad(data: object): Opened {
  const fields = shaped(Fields, data);
  const size = gridSize(fields.cells);
  const cells = fields.cells.flat();
  const regions = fields.regions.map((points) => cellsIn(size, points));
  const { title, author, rules, solution } = fields;
  const metadata = metadataIn(fields.metadata, fields.metaData, { title, author, rules, solution });
  for (const cage of fields.cages) if (isMetadata(cage)) takeMetadata(metadata, cage.value);
  const texts = (word: 'overlays' | 'underlays') =>
    fields[word].map(({ center, text }) => ({
      cells: [(center && cellUnder(size, center)) ?? []].flat(),
      text,
      word,
    }));
  return openDrawnGrid({
    ...size,
    regions,
    givens: cells.map((cell) => givenIn(cell.value)),
    cages: cagesOf(size, fields, regions),
    texts: [...texts('overlays'), ...texts('underlays')],
    metadata,
    clues: [],
    format: 'SudokuPad',
    unread: [...keysBeyond(fields, KNOWN), ...cells.flatMap((cell) => keysBeyond(cell, KNOWN_IN_CELL))],
    notices: [
      ...(isSet(fields.foglight) ? [FOG_NOTICE] : []),
      ...(cells.some((cell) => MARKS.some((key) => isSet(cell[key]))) ? [MARKS_NOTICE] : []),
    ],
  });
}
