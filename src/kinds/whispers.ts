import * as v from 'valibot';
import { allowed, implied } from '../constraints/constraint';
import type { Board } from '../grid/board';
import { ALL_DIGITS, setOf, type Digit } from '../grid/digits';
import { adjacentPairs, unique } from '../util/lists';
import { oneOf } from '../util/words';
import { eachPair } from './parts/constraints';
import { stretchesInView } from './parts/fog';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { line, numbered } from './parts/forms';
import { clueKind, ClueNumber, WholeNumber } from './parts/kind';
import { stroke, tag } from './parts/pictures';
import { plainLine } from './parts/walks';

const usualGap = ({ digits }: Board): number => Math.ceil(digits.length / 2);

export const whispers = clueKind({
  kind: 'whispers',
  name: 'Whispers line',
  look: 'green or orange',
  form: numbered(line(), { label: 'Least difference', least: 1, most: 8 }, usualGap),
  text(rules, board) {
    const gaps = unique(rules.map(({ value }) => value));
    const least =
      gaps.length === 1 ? gaps[0] : `the small number at its end, or ${usualGap(board)} if it has none`;
    return `Neighbouring digits on a whispers line differ by at least ${least}.`;
  },
  holds: ({ cells, value }, grid) =>
    adjacentPairs(cells).every(([a, b]) => Math.abs(grid[a] - grid[b]) >= value),
  constraints({ cells, value }, board) {
    const apart = (a: Digit, b: Digit) => Math.abs(a - b) >= value;
    const lonely = board.digits.filter((digit) => !board.digits.some((other) => apart(digit, other)));
    const none = () =>
      `neighbours differ by at least ${value}, and no digit is that far from ${oneOf(lonely)}`;
    return [
      ...(lonely.length && cells.length > 1
        ? [implied(allowed(unique(cells), ALL_DIGITS & ~setOf(lonely), none))]
        : []),
      ...eachPair(board, adjacentPairs(cells), apart, `differ by at least ${value}`),
    ];
  },
  picture({ cells, value }, board, { alike }) {
    if (value === usualGap(board)) return [stroke(board, cells, '#67f067')];
    const mixed = alike.some((other) => other.value !== value);
    return [stroke(board, cells, '#ffb547'), ...tag(board, cells[0], mixed ? String(value) : '')];
  },
  inView: stretchesInView,
  terms: { names: { dutch: 'dutch', whisper: '(?:german )?whi[sp]{2}ers?' } },
  wording: ({ value }, { board }) => ({
    names: value === usualGap(board) ? ['whisper'] : value === 4 ? ['dutch whisper'] : [],
    figure: 'line whisper',
    says: [`differ at-least ${value}`, `at-least ${value} adjacent`, `differ greater ${value - 1}`],
    details: ['?repeat'],
    also: `adjacent other between ${value === 4 ? 'dutch' : ''}`,
    instead: ['sum|product|ratio|consecutive'],
    against: [
      'at-most',
      'differ # -at-least -greater',
      'differ less',
      `differ # -${value} -greater`,
      ...(value === 4 ? [] : ['dutch']),
    ],
  }),
  openRules: {
    read: [
      openRules.cellsReader(['whispers'], { loop: openRules.Flag, gap: ClueNumber }, (values) => [
        { ...openRules.closing(values), value: values.gap },
      ]),
    ],
    write: ({ cells, value }, board) => [openRules.loopLine('whispers', cells, board, { gap: value })],
  },
  fpuzzles: fpuzzles.addOn(
    fpuzzles.entriesKey(
      'whispers',
      fpuzzles.linesEntry,
      ({ lines, value }, board) =>
        lines
          .filter((cells) => cells.length)
          .map((cells) => ({ cells, value: Number(value || usualGap(board)) })),
      (rule, board) => ({ ...fpuzzles.writeLine(rule, board), value: String(rule.value) }),
    ),
  ),
  sudokuMaker: {
    type: 401,
    read(source, board) {
      const value = source.field('minDifference', v.optional(WholeNumber, usualGap(board)));
      return sudokuMaker.linesIn(source).map(({ cells }) => ({ cells, value }));
    },
  },
  generated: { order: 4, place: plainLine },
});
