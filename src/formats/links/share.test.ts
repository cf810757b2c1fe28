import { expect, test } from 'vitest';
import { CLUE_KINDS } from '../../kinds/registry';
import { clue, LINES, MARKS } from '../../testing/every-kind';
import { puzzleOf } from '../../testing/shorthand';
import { pack, unpack } from '../common/compression';
import { readPuzzle } from '../read';
import { writePuzzle } from '../write';

const linkTo = (fields) => writePuzzle({ ...puzzleOf(), ...fields }, 'share');

test.each([
  { kind: 'region-sum', cells: [2, 3, 12, 11], parts: 'boxes' },
  { kind: 'entropic', cells: [0, 1], classes: [[1], [2, 3]] },
  { kind: 'no-ratio', values: [2], except: [], ownDots: true },
  { kind: 'sandwich', cells: [10, 11, 12], value: 5 },
])('%j needs version 3, wherever it stands', (rule) => {
  expect(readPuzzle(linkTo({ rules: [rule] })).puzzle.rules).toEqual([rule]);
  expect(linkTo({ rules: [rule] })).toMatch(/^pc3/);
  expect(linkTo({ meanings: [{ rules: [rule] }] })).toMatch(/^pc3/);
});

test('the usual rules of those kinds stay in version 2', () => {
  for (const rules of [LINES, MARKS, [clue('no-ratio')]]) expect(linkTo({ rules })).toMatch(/^pc2/);
});

/** Frozen: the kinds that release 0.2 knows, by their fields. */
const IN_VERSION_2 = {
  '': 'anti-king anti-knight disjoint-groups falling-diagonal rising-diagonal',
  cells: `between box-indexer column-indexer counting-circles double-arrow entropic even extra-region greater-than maximum
    minimum modular odd palindrome parity-line region-sum renban row-indexer slow-thermometer thermometer zipper`,
  'cells,digits': 'allowed-digits quadruple',
  'cells,repeats': 'nabner',
  'cells,value': 'lockout whispers',
  'cells,value,label': 'difference little-killer numbered-room ratio sandwich skyscraper x-sum xv',
  'circle,cells': 'arrow',
  groups: 'clone equal-sums',
  'values,except': 'no-ratio no-xv non-consecutive',
};

test('each kind or field that version 2 lacks says so', () => {
  const isOld = ({ kind, form }) =>
    IN_VERSION_2[Object.keys(form.fields).join()]?.split(/\s+/).includes(kind);
  expect(CLUE_KINDS.filter((kind) => !isOld(kind) && !kind.added).map(({ kind }) => kind)).toEqual([]);
});

function changed(change) {
  const link = linkTo({ rules: [clue('region-sum', 'r1c3 r1c4')] });
  const data = JSON.parse(unpack(link.slice(3).replaceAll('-', '+').replaceAll('_', '/')));
  change(data);
  return `pc2${pack(JSON.stringify(data)).replaceAll('+', '-').replaceAll('/', '_')}`;
}

test.each([
  ['a kind', (data) => (data.c[0][1].kind = 'snail')],
  ['a field', (data) => (data.c[0][1].twisted = true)],
  ['a choice', (data) => (data.c[0][1].parts = 'rows')],
  ['a kind of cage', (data) => data.r.push({ k: 'snail' })],
  ['a key', (data) => (data.z = 1)],
  ['a kind in a meaning', (data) => (data.p = { meanings: [{ rules: [{ kind: 'snail' }] }] })],
  ['a kind of drawing', (data) => (data.p = { drawings: [{ type: 'snail' }] })],
])('a link with %s from a later release asks for an update', (_, change) => {
  expect(() => readPuzzle(changed(change))).toThrow('Update the app');
});

test('a link that is merely malformed names the field', () => {
  expect(() => readPuzzle(changed((data) => (data.c[0][1].cells = 3)))).toThrow('cells');
});
