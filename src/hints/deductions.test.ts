import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LEVELS } from '../puzzle/puzzle';
import { BREAK_INS } from './break-in';
import { LADDER, LONG_PROOFS } from './deductions';

it('lists the deductions easiest first, which grading relies on', () => {
  const ranks = LADDER.map(({ level }) => LEVELS.indexOf(level));
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
});

it('has every technique in the manual', () => {
  const manual = readFileSync(new URL('../../docs/techniques.md', import.meta.url), 'utf8');
  expect(
    [...LADDER, ...LONG_PROOFS, ...BREAK_INS]
      .map(({ technique }) => technique)
      .filter((id) => !manual.includes(`\`${id}\``)),
  ).toEqual([]);
});
