// The library has several ways to say most rules. Each is turned into the lines that our kinds read.
import * as v from 'valibot';
import { cellNames, type Board, type Cell } from '../../grid/board';
import { namedCells } from '../../kinds/parts/cell-names';
import { goesBack, walksOver } from '../../kinds/parts/walks';
import { shaped } from '../common/data';
import { checkClueCount } from '../common/limits';

/** By names in lower case. */
type Values = Record<string, unknown>;

export interface Spelling {
  kind: string;
  values: Values;
}

/** Other names of a kind, with the parameters that they fix. */
const NAMES = new Map<string, [kind: string, fixed?: Values]>([
  ['between-line', ['between']],
  ['diagonal-sum', ['little-killer']],
  ['disjoint-sets', ['unique']],
  ['dutch-whispers', ['whispers', { gap: 4 }]],
  ['extra-regions', ['unique']],
  ['german-whispers', ['whispers', { gap: 5 }]],
  ['irregular-regions', ['unique']],
  ['killer', ['cage']],
  ['killer-cage', ['cage']],
  ['neighbour-extremum', ['extremum']],
  ['odd-even-cells', ['parity-cells']],
  ['parity-line', ['parity']],
  ['regions', ['unique']],
  ['whisper', ['whispers']],
  ['whispers-4', ['whispers', { gap: 4 }]],
  ['whispers-5', ['whispers', { gap: 5 }]],
]);

/** Written out, these say nothing. Any other value makes another rule. */
const DEFAULTS = new Map<string, Values>([
  ['branched-thermo', { strict: true }],
  ['double-arrow', { repeats: true }],
  ['equal-sums', { repeats: true }],
  ['extremum', { neighbourhood: 'orthogonal', boundary: true }],
  ['little-killer', { repeats: true }],
  ['modular', { length: 3 }],
  ['nabner', { separated: false }],
  ['renban', { repeats: false }],
  ['slow-thermo', { orientation: 'forward' }],
  ['thermo', { strict: true, orientation: 'forward' }],
  ['zipper', { centre: 'when-odd' }],
]);

/** Words that stand alone after the cells, by kind, with the parameter that they are the value of. */
export const KEYWORDS = new Map([
  ['kropki', { name: 'colour', words: ['white', 'black'] }],
  ['pair', { name: 'op', words: ['less', 'multiple', 'shift'] }],
  ['xv', { name: 'mark', words: ['x', 'v'] }],
]);

/** Gives nothing where the line is best left as it is. */
type Respelling = (line: Spelling, board: Board) => Spelling[] | undefined;

const MARKS = {
  white: { op: 'difference', value: 1 },
  black: { op: 'ratio', value: 2 },
  x: { op: 'sum', value: 10 },
  v: { op: 'sum', value: 5 },
};

const Mark = v.picklist(['white', 'black', 'x', 'v']);
const Pairs = v.optional(v.array(v.array(v.string())), []);

const MarkedPairs = v.looseObject({
  cells: v.optional(v.array(v.string()), []),
  colour: v.optional(v.picklist(['white', 'black'])),
  mark: v.optional(v.picklist(['x', 'v'])),
  white: Pairs,
  black: Pairs,
  x: Pairs,
  v: Pairs,
  allgiven: v.optional(v.array(Mark), []),
});

/** `allGiven` spares only the pairs of its own line that have that very mark. */
const markedPairs: Respelling = ({ values }) => {
  const { cells, colour, mark = colour, allgiven, ...lists } = shaped(MarkedPairs, values);
  if (
    Object.keys(values).some((name) => !Object.hasOwn(MarkedPairs.entries, name)) ||
    (cells.length && !mark)
  )
    return undefined;
  return Mark.options.flatMap((each) => {
    const relation = MARKS[each];
    const pairs = [...lists[each], ...(each === mark ? [cells] : [])];
    const negative = {
      relations: [relation],
      except: pairs,
      ...(relation.op !== 'sum' && { owndots: true }),
    };
    return [
      ...pairs.map((pair) => ({ kind: 'pair', values: { cells: pair, relation } })),
      ...(allgiven.includes(each) ? [{ kind: 'negative', values: negative }] : []),
    ];
  });
};

const AtLeast = v.object({ op: v.literal('at-least'), value: v.number() });

const pair: Respelling = ({ values: { 'at-least': least, relation, ...values } }) => {
  const gap = v.is(AtLeast, relation) ? relation.value : least;
  return gap === undefined ? undefined : [{ kind: 'whispers', values: { ...values, gap } }];
};

const thermo: Respelling = ({ kind, values: { strict, orientation, cells, ...values } }) => {
  const reversed = orientation === 'reverse' && Array.isArray(cells);
  if (orientation !== undefined && !reversed) return undefined;
  return [
    {
      kind: strict === false ? 'slow-thermo' : kind,
      values: { ...values, cells: reversed ? cells.toReversed() : cells },
    },
  ];
};

function edgesIn({ edges }: Values, board: Board): Cell[][] {
  const read = shaped(v.object({ edges: v.array(v.pipe(namedCells(board), v.length(2))) }), { edges }).edges;
  checkClueCount(read.length);
  return read;
}

/** Thermometers from the bulbs, until every edge is on one. */
const branchedThermo: Respelling = ({ values }, board) => {
  const edges = edgesIn(values, board);
  const left = new Set(edges);
  const { edges: _, ...rest } = values;
  const lines: Spelling[] = [];
  for (const first of left) {
    const cells = [...first];
    const before = () => edges.find(([low, high]) => high === cells[0] && !cells.includes(low));
    const after = () => [...left].find(([low, high]) => low === cells.at(-1) && !cells.includes(high));
    for (let edge; (edge = before()); left.delete(edge)) cells.unshift(edge[0]);
    for (let edge; (edge = after()); left.delete(edge)) cells.push(edge[1]);
    lines.push(
      ...(thermo({ kind: 'thermo', values: { ...rest, cells: cellNames(board, cells) } }, board) ?? []),
    );
  }
  return lines;
};

/** A line given by its `edges`. Where three cells in a row count, to go back over a branch would be another rule. */
const network =
  (mayBranch: boolean): Respelling =>
  ({ kind, values }, board) => {
    if (!('edges' in values)) return undefined;
    const [cells, apart] = walksOver(edgesIn(values, board));
    if (!cells || apart || values.loop) return undefined;
    const { edges: _, ...rest } = values;
    return goesBack(cells) && !mayBranch
      ? undefined
      : [{ kind, values: { ...rest, cells: cellNames(board, cells) } }];
  };

/** With `count`, the first digit does not say how many are added. */
const xSum: Respelling = ({ values: { count, cells, ...values } }) =>
  typeof count === 'number' && Array.isArray(cells) && count >= 1 && count <= cells.length
    ? [{ kind: 'cage', values: { ...values, cells: cells.slice(0, count), repeats: true } }]
    : undefined;

const littleKiller: Respelling = ({ kind, values: { repeats, ...values } }) =>
  repeats === false
    ? [
        { kind, values },
        { kind: 'unique', values: { cells: values.cells } },
      ]
    : undefined;

const RESPELLINGS = new Map<string, Respelling>([
  ['branched-thermo', branchedThermo],
  ['entropic', network(false)],
  ['kropki', markedPairs],
  ['little-killer', littleKiller],
  ['marked-pairs', markedPairs],
  ['modular', network(false)],
  ['nabner', network(true)],
  ['pair', pair],
  ['parity', network(true)],
  ['renban', network(true)],
  ['slow-thermo', thermo],
  ['thermo', thermo],
  ['whispers', network(true)],
  ['x-sum', xSum],
  ['xv', markedPairs],
]);

export const isRespelt = (kind: string): boolean => NAMES.has(kind) || RESPELLINGS.has(kind);

export function respelt({ kind: name, values: written }: Spelling, board: Board): Spelling[] {
  const [kind, fixed] = NAMES.get(name) ?? [name];
  const said = Object.entries(written).filter(([key, value]) => DEFAULTS.get(kind)?.[key] !== value);
  const line = { kind, values: { ...fixed, ...Object.fromEntries(said) } };
  return RESPELLINGS.get(kind)?.(line, board) ?? [line];
}
