import { expect, test } from 'vitest';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { colour, openTab, resume, written } from '../testing/browser';

const [pigeon, shapes, hidden] = ['pigeon', 'shapes', 'hidden'].map((name) =>
  casePuzzle(`${name}-01.rules.md`),
);

const offered = async (puzzle) => (await (await openTab()).takeOffer(puzzle))?.lesson;

test('a newcomer is offered the first lesson that a kind needs, once', async () => {
  expect(await offered({ ...pigeon, rules: [] })).toBeUndefined();
  expect([await offered(pigeon), await offered(shapes), await offered(hidden)]).toEqual([
    'start',
    'draw-a-cage',
    'start',
  ]);
  expect([await offered(pigeon), await offered(shapes), await offered(hidden)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a tutorial that was finished or turned down counts, and so does a lesson that is begun', async () => {
  const tab = await openTab();
  tab.changeSettings({ offerTutorial: false });
  tab.saveProgress('draw-a-cage/first', { done: true });
  await written();
  expect([await offered(pigeon), await offered(shapes), await offered(hidden)]).toEqual([
    undefined,
    undefined,
    'target-cell',
  ]);
});

test('back from one lesson, the player is offered the next that the kind needs', async () => {
  const tab = await openTab();
  for (const lesson of ['start', 'draw-a-cage', 'target-cell']) {
    expect(await offered(hidden)).toBe(lesson);
    tab.saveProgress(`${lesson}/first`, { done: true });
    await written();
  }
  expect(await offered(hidden)).toBeUndefined();
});

test('a kind that has been played needs no lesson', async () => {
  (await resume(await openTab(), casePuzzle('shapes-02.rules.md'))).getState().play(colour(1));
  await written();
  expect([await offered(shapes), await offered(pigeon)]).toEqual([undefined, 'start']);
});
