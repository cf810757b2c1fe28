import * as v from 'valibot';
import { different, weighted, weightedSum } from '../../constraints/constraint';
import { cellName, type Cell } from '../../grid/board';
import { ascending, total, unique } from '../../util/lists';
import { allOf, sentences } from '../../util/words';
import { added, namedCells } from '../parts/cell-names';
import { openRules } from '../parts/formats';
import { cellsFault } from '../parts/forms';
import { CellsSchema, WholeNumber } from '../parts/kind';
import { INK } from '../parts/pictures';
import { NO_REPEAT, NOT_A_SUM, repeatsBarred } from '../parts/wording';
import type { CageKind } from './cage-kind';

/** A drawn cage. Its digits differ unless `repeats`, and add up to `sum` if it has one. */
export interface KillerRule {
  kind: 'killer';
  cells: Cell[];
  sum?: number;
  repeats?: boolean;
}

const MAY_REPEAT = ['?repeat', '?same -sum', '?appear double'];

const Linked = v.strictObject({
  k: v.literal('killer'),
  c: v.array(WholeNumber),
  s: v.optional(WholeNumber),
  r: openRules.Flag,
});

export const killer: CageKind<KillerRule> = {
  kind: 'killer',
  name: 'Killer cage',
  form: {
    fields: { cells: CellsSchema, sum: v.optional(v.number()), repeats: openRules.Flag },
    cellsOf: ({ cells }) => cells,
    fault: ({ cells }, board) => cellsFault(board, cells),
    normal: ({ cells, sum, repeats }) => ({
      cells: ascending(cells),
      ...(sum !== undefined && { sum }),
      ...(repeats && { repeats }),
    }),
  },
  hasClueCell: false,
  cages({ cells, sum, repeats = false }) {
    const known = ascending(cells);
    return [{ size: known.length, clue: known[0], known, free: [], sum, repeats, hidden: false }];
  },
  noun: () => 'killer cage',
  text(cages, board) {
    const repeating = cages.filter((cage) => cage.repeats).map((cage) => cellName(board, cage.clue));
    const sums = cages.filter((cage) => cage.sum !== undefined).length;
    const except = repeating.length ? `, except in those that start at ${allOf(repeating)}` : '';
    const text = sentences(
      sums > 0 &&
        `The digits in a killer cage add up to the number in its corner${sums < cages.length ? ', if it has one' : ''}.`,
      repeating.length === cages.length
        ? 'Digits may repeat in a killer cage, where the other rules allow.'
        : `Digits do not repeat in a killer cage${except}.`,
    );
    return [{ heading: 'Killer cages', text }];
  },
  holds({ cells, sum, repeats }, grid) {
    const digits = cells.map((cell) => grid[cell]);
    return (!!repeats || unique(digits).length === digits.length) && (sum ?? total(digits)) === total(digits);
  },
  constraints({ cells: listed, sum, repeats }, board) {
    const cells = ascending(listed);
    return [
      ...(repeats ? [] : [different(cells, () => 'its digits differ')]),
      ...(sum === undefined
        ? []
        : [weightedSum(weighted(cells, 1), sum, () => `${added(board, cells)} equals ${sum}`)]),
    ];
  },
  withRepeats: (rule) => (rule.repeats ? undefined : { ...rule, repeats: true }),
  drawing: ({ cells, sum }) => [{ type: 'cage', cells, label: String(sum ?? ''), colour: INK }],
  wording({ cells, repeats, sum }, { board }) {
    const full = !repeats && cells.length === board.digits.length;
    return {
      names: repeats ? [] : ['killer', 'cage', ...(full ? ['extra-region'] : [])],
      figure: `cage killer label ${full ? 'shaded box window windows' : ''}`,
      says: ['sum', ...(repeats ? [] : full ? repeatsBarred(board) : [NO_REPEAT])],
      details: repeats ? MAY_REPEAT : [],
      also: `label appear box ${full ? 'box size exists 4' : ''}`,
      against: repeats ? [] : MAY_REPEAT,
      instead: sum === undefined ? [] : NOT_A_SUM,
    };
  },
  openRules: {
    read: [
      openRules.reader(
        ['cage'],
        (board) => ({ cells: namedCells(board), total: v.nullish(WholeNumber), repeats: openRules.Flag }),
        ({ cells, total: sum, repeats }) => [{ cells, sum: sum ?? undefined, repeats }],
      ),
    ],
    write({ cells, sum, repeats }, board) {
      const isSaid = repeats || !openRules.isOrdinary(board);
      return [{ kind: 'cage', cells, parameters: { total: sum, repeats: isSaid ? !!repeats : undefined } }];
    },
  },
  sudokuMaker: {
    type: 301,
    // A sum of 0 is none.
    read: (source) =>
      source.cages().every(({ text }) => /^\d*$/.test(text))
        ? source.cages().map(({ cells, text }) => ({ cells, sum: Number(text) || undefined }))
        : undefined,
  },
  link: {
    schema: Linked,
    read: ({ c, s, r }: v.InferOutput<typeof Linked>) => ({ kind: 'killer', cells: c, sum: s, repeats: r }),
    write: ({ cells, sum, repeats }) => ({ c: cells, s: sum, r: repeats }),
  },
};
