import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { lineSchema } from '../storage/format';
import { replay } from './history';

test('the jots and the second palette in the stored fixture of format 2 are read', () => {
  const { games } = JSON.parse(
    readFileSync(new URL('../storage/fixtures/backup-2.json', import.meta.url), 'utf8'),
  );
  const game = games.find(({ puzzle }) => puzzle.title === 'hidden-01');
  const entries = game.journal.map((line) => v.parse(lineSchema(game), line).entry);
  const { jottings, position } = replay(game.puzzle, entries);
  expect(Object.keys(jottings)).toEqual([
    'line 1,1 3,1',
    'symbol 2,1',
    'letter 3',
    'scratchpad ',
    'trial 1',
    'clock ',
  ]);
  expect(position.colours[0]).toBe(1 << 17);
});
