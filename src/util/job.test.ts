import { expect, it } from 'vitest';
import { finish, shared } from './job';

it('a shared job is carried on by whoever asks next, and fails for all of them', () => {
  let steps = 0;
  const ask = shared(
    (function* () {
      while (steps < 3) yield { doing: 'Counting', done: steps++ };
      throw new Error('Broken');
    })(),
  );
  ask().next();
  expect(ask().next().value.done).toBe(1);
  for (const asker of [ask(), ask()]) expect(() => finish(asker)).toThrow('Broken');
});
