// Lines of the library whose parameters make a rule that no kind has. Each becomes a formula.
import * as v from 'valibot';
import { cellNames, isFullHouse, type Board, type Cell } from '../../grid/board';
import { namedCells } from '../../kinds/parts/cell-names';
import type { Formula, Input } from '../../kinds/parts/formula';
import { wholeNumber } from '../../kinds/parts/kind';
import { closing, Flag } from '../../kinds/parts/open-rules';
import { walksOver } from '../../kinds/parts/walks';
import type { Rule } from '../../puzzle/puzzle';
import type { Spelling } from './spellings';

const formula = (name: string, words: string, maths: string, cells: Cell[], ...more: Input[]): Rule => {
  const own = cells.length ? [{ name: 'cells', type: 'path<cell>' }] : [];
  return { kind: 'formula', ...({ name, words, maths, inputs: [...own, ...more], cells } satisfies Formula) };
};

type Variation = (values: unknown, board: Board) => Rule[];

/** It gives nothing for a line that has any other parameter or value. */
const variation =
  <Entries extends v.ObjectEntries>(
    entries: (cells: ReturnType<typeof namedCells>) => Entries,
    rules: (line: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>, board: Board) => Rule[],
  ): Variation =>
  (values, board) => {
    const line = v.safeParse(v.strictObject(entries(namedCells(board))), values);
    return line.success ? rules(line.output, board) : [];
  };

const extremum = variation(
  (cells) => ({ cells, type: v.picklist(['min', 'max']), exhaustive: v.literal(true) }),
  ({ cells, type }, board) => {
    const [kind, word, sign] =
      type === 'min' ? (['minimum', 'smaller', '<'] as const) : (['maximum', 'greater', '>'] as const);
    return [
      { kind, cells },
      formula(
        `All ${kind}s are marked`,
        `Each cell that is not marked has a ${word} neighbour.`,
        `forall a in C: a in marked or exists b in C: orth(a, b) and D(b) ${sign} D(a)`,
        [],
        { name: 'marked', type: 'set<cell>', value: JSON.stringify(cellNames(board, cells)) },
      ),
    ];
  },
);

const arrow = variation(
  (cells) => ({ cells, bulb: v.pipe(cells, v.nonEmpty()), partial: v.literal(true) }),
  ({ cells, bulb: { length }, bulb }) => [
    formula(
      'Partial arrow',
      `The digits after the first ${length > 1 ? `${length} add up to at most the number that those spell` : 'add up to at most that digit'}.`,
      `sum_D(window(cells, |cells| - ${length}, ${length}, false)) <= decimal(first(cells, ${length}))`,
      [...bulb, ...cells],
    ),
  ],
);

/** `classOf` is of the cell `c`. */
function classLine(
  {
    cells = [],
    edges,
    loop = false,
    length = 3,
  }: { cells?: Cell[]; edges?: Cell[][]; loop?: boolean; length?: number },
  name: string,
  differ: string,
  classOf: string,
): Rule[] {
  const words = `Any ${length} cells in a row on the line hold digits ${differ}.`;
  const distinct = (group: string) => `distinctAt(⟨c : c in ${group}⟩, lambda c: cell: ${classOf})`;
  if (edges) {
    const [walk, apart] = walksOver(edges);
    // Any two of a cell's neighbours make a row of three with it.
    const near =
      '{cells[i] : i in {j in [0, |cells|): exists k in [j - 1, j + 1]: pos(cells, k) and cells[k] = b}}';
    return walk && !apart && !loop && length === 3
      ? [formula(name, words, `forall b in cells: ${distinct(near)}`, walk)]
      : [];
  }
  const line = loop && cells.length > 2 ? 'first(cells, |cells| - 1)' : 'cells';
  const windows = `forall s in [0, |cells|): start(${line}, ${length}, s, ${loop}) implies ${distinct(`window(${line}, ${length}, s, ${loop})`)}`;
  const maths = cells.length === 2 && !loop ? distinct('cells') : windows;
  return cells.length ? [formula(name, words, maths, closing({ cells, loop }).cells)] : [];
}

const Count = wholeNumber(1, 99);

const lineEntries = (cells: ReturnType<typeof namedCells>) => ({
  cells: v.optional(cells),
  edges: v.optional(v.array(v.pipe(cells, v.length(2)))),
  loop: Flag,
});

const modular = variation(
  (cells) => ({
    ...lineEntries(cells),
    modulus: v.optional(Count, 3),
    length: v.optional(wholeNumber(2, 99)),
  }),
  ({ modulus, ...line }) =>
    classLine(
      line,
      `Modular line of ${modulus}`,
      `that leave different remainders when divided by ${modulus}`,
      `D(c) mod ${modulus}`,
    ),
);

const entropic = variation(lineEntries, (line, { digits }) =>
  digits.length % 3
    ? []
    : classLine(line, 'Branching entropic line', 'that are low, middle and high', 'classEntropy(D(c))'),
);

const sandwich = variation(
  (cells) => ({ cells, sum: wholeNumber(0, 9999), crusts: v.strictTuple([v.number(), v.number()]) }),
  ({ cells, sum, crusts: [a, b] }, board) => {
    const crustsAmong = (places: string) => `(count k in ${places}: D(cells[k]) in {${a}, ${b}})`;
    const filling = `(sum i in [0, |cells|): if ${crustsAmong('[0, i)')} = 1 = ${crustsAmong('[0, i]')} then D(cells[i]) else 0) = n`;
    const hasBoth =
      isFullHouse(board, cells) && a !== b && [a, b].every((digit) => board.digits.includes(digit));
    return [
      formula(
        `Sandwich of ${a} and ${b}`,
        hasBoth
          ? `The digits between the ${a} and the ${b} add up to n.`
          : `The digits between the first two that are ${a} or ${b} add up to n.`,
        `${crustsAmong('[0, |cells|)')} ${hasBoth ? '= 2 and' : '< 2 or'} ${filling}`,
        cells,
        { name: 'n', type: 'number', value: String(sum) },
      ),
    ];
  },
);

const thermo = (usuallyStrict: boolean) =>
  variation(
    (cells) => ({ cells, orientation: v.literal('either'), strict: v.optional(v.boolean(), usuallyStrict) }),
    ({ cells, strict }) => [
      formula(
        `Two-way ${strict ? '' : 'slow '}thermometer`,
        `The digits ${strict ? 'rise' : 'never fall'} from one end of the line, or from the other.`,
        `monotonic(cells, ${strict}, "either", "D")`,
        cells,
      ),
    ],
  );

const renban = variation(
  (cells) => ({ cells, repeats: v.literal(true) }),
  ({ cells }) => [
    formula(
      'Renban with repeats',
      'The digits make a run with no gap, in any order, and may repeat.',
      '|faceDigits(cells)| = max_D(cells) - min_D(cells) + 1',
      cells,
    ),
  ],
);

const zipper = variation(
  (cells) => ({ cells, centre: v.literal('ignore') }),
  ({ cells }) => [
    formula(
      'Zipper without its middle',
      'Pairs that are equally far from the middle of the line have one sum.',
      'forall i in [1, ⌊|cells| / 2⌋): D(cells[i]) + D(cells[mirror(cells, i)]) = D(cells[0]) + D(cells[|cells| - 1])',
      cells,
    ),
  ],
);

/** What each relation says of the digits `x` and `y`, in words and as a formula. `#` is its value. */
const RELATIONS = {
  difference: ['differ by #', '|x - y| = #'],
  'at-least': ['differ by # or more', '|x - y| >= #'],
  ratio: ['have a ratio of 1:#', 'x = # * y or y = # * x'],
  sum: ['add up to #', 'x + y = #'],
  less: ['rise to the right or downwards', 'x < y'],
  multiple: ['are one a multiple of the other', 'if x * y = 0 then x = y else x mod y = 0 or y mod x = 0'],
  shift: [
    'are not 5, and agree in just one of parity and being over 5',
    'x != 5 != y and (odd(x + y) iff (high(x) iff high(y)))',
  ],
};

const Relation = v.pipe(
  v.object({
    op: v.picklist(Object.keys(RELATIONS) as (keyof typeof RELATIONS)[]),
    value: v.optional(wholeNumber(0, 9999)),
  }),
  v.check(({ op, value }) => value !== undefined || !RELATIONS[op][1].includes('#')),
  v.transform(({ op, value }) => RELATIONS[op].map((text) => text.replaceAll('#', String(value)))),
);

const negative = variation(
  (cells) => ({
    relations: v.array(Relation),
    except: v.optional(v.array(cells), []),
    within: v.optional(v.array(cells)),
    direction: v.optional(v.picklist(['horizontal', 'vertical'])),
  }),
  ({ relations, except, within, direction }, board) => {
    const listed = (name: string, groups: Cell[][]): Input => ({
      name,
      type: 'list<list<cell>>',
      value: JSON.stringify(groups.map((cells) => cellNames(board, cells))),
    });
    const scope = [
      { horizontal: 'row(a) = row(b)', vertical: 'col(a) = col(b)', both: 'true' }[direction ?? 'both'],
      within && '(exists G in within: a in G and b in G)',
      except.length && '(forall p in except: {a, b} != p)',
    ];
    const which = `${direction ? `${direction} ` : ''}neighbours${within ? ' within one group' : ''}${except.length ? ', but for the excepted pairs,' : ''}`;
    return relations.map(([words, maths]) =>
      formula(
        'Negative rule',
        `No two ${which} ${words}.`,
        `forall a, b in C: cellIndex(b) - cellIndex(a) in {1, cols} and orth(a, b) and ${scope.filter(Boolean).join(' and ')} implies not (let x = D(a); let y = D(b); ${maths})`,
        [],
        ...(within ? [listed('within', within)] : []),
        ...(except.length ? [listed('except', except)] : []),
      ),
    );
  },
);

const pair = variation(
  (cells) => ({ cells: v.pipe(cells, v.length(2)), op: v.picklist(['multiple', 'shift']) }),
  ({ cells, op }) => [
    formula(
      op === 'shift' ? 'Shift pair' : 'Multiple pair',
      `The two digits ${RELATIONS[op][0]}.`,
      `let x = D(cells[0]); let y = D(cells[1]); ${RELATIONS[op][1]}`,
      cells,
    ),
  ],
);

const VARIATIONS = new Map(
  Object.entries({
    arrow,
    entropic,
    extremum,
    modular,
    negative,
    pair,
    renban,
    sandwich,
    thermo: thermo(true),
    'slow-thermo': thermo(false),
    zipper,
  }),
);

export const variationsOf = ({ kind, values }: Spelling, board: Board): Rule[] =>
  VARIATIONS.get(kind)?.(values, board) ?? [];
