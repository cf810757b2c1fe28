import * as v from 'valibot';
import { cellNames, type Cell } from '../../grid/board';
import { ascending } from '../../util/lists';
import { sentences } from '../../util/words';
import { namedCells } from '../parts/cell-names';
import { openRules } from '../parts/formats';
import { CellsSchema, WholeNumber } from '../parts/kind';
import type { CageKind } from './cage-kind';
import * as hidden from './hidden';

export interface ShapesRule {
  kind: 'shapes';
  size: number;
  /** Only a view through fog has a cage that is `unseen`. It keeps its id, but belongs to the inactive rule at that index. */
  cages: (hidden.CageClue & { sum: number; unseen?: number })[];
  /** Cells in none of these cages. */
  free: Cell[];
}

const LARGEST = 9;

const Numbers = v.array(WholeNumber);

const Linked = v.strictObject({
  k: v.literal('shapes'),
  n: WholeNumber,
  c: v.array(v.strictTuple([WholeNumber, Numbers, WholeNumber])),
  f: Numbers,
});

export const shapes: CageKind<ShapesRule> = {
  ...hidden.hiddenKind('shapes'),
  kind: 'shapes',
  name: 'Cage Shapes',
  form: {
    fields: {
      size: v.number(),
      cages: v.array(v.object({ ...hidden.CLUE_FIELDS, sum: v.number() })),
      free: CellsSchema,
    },
    cellsOf: hidden.declaredCells,
    fault: ({ size }, board) =>
      size < 1 || size > LARGEST
        ? `These hidden cages have ${size} cells; the limit is 1 to ${LARGEST}.`
        : hidden.boardFault('Cage Shapes', board),
    normal: ({ size, cages, free }) => ({
      size,
      cages: cages.map((cage) => ({ ...hidden.normalClue(cage), sum: cage.sum })),
      free: ascending(free),
    }),
  },
  cages: (rule) => hidden.cagesOfSize(rule, rule.size),
  noun: ({ size }) => `hidden ${size}-cell cage`,
  text(cages, board, others) {
    const [{ size }, clues] = [cages[0], hidden.cluesNamed(cages, board, others)];
    const text = sentences(
      `Each clue${clues && ` in ${clues}`} belongs to a hidden cage of`,
      size === 1 ? 'one cell.' : `${size} cells, joined edge to edge.`,
      "The cage's digits are all different and add up to the clue.",
      hidden.hidingText(cages, board, others),
    );
    return [{ heading: 'Cage Shapes', text }];
  },
  openRules: {
    read: [
      openRules.reader(
        ['cage-shapes'],
        (board) => ({
          size: WholeNumber,
          hidden: v.array(v.strictObject({ ...hidden.namedClue(board), sum: WholeNumber })),
          free: v.optional(namedCells(board), []),
        }),
        ({ size, hidden: cages, free }) => [{ size, cages, free }],
      ),
    ],
    write: ({ size, cages, free }, board) => [
      {
        kind: 'cage-shapes',
        parameters: { size, hidden: hidden.withNamedCells(board, cages), free: cellNames(board, free) },
      },
    ],
  },
  link: {
    schema: Linked,
    read: ({ n, c, f }: v.InferOutput<typeof Linked>) => ({
      kind: 'shapes',
      size: n,
      cages: c.map(([clue, known, sum]) => ({ clue, known, sum })),
      free: f,
    }),
    write: ({ size, cages, free }) => ({
      n: size,
      c: cages.map((cage) => [...hidden.linkedClue(cage), cage.sum]),
      f: free,
    }),
  },
};
