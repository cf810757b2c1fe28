import { describe, expect, test } from 'vitest';
import { gameKey } from '../../src/puzzle/game-key';
import { CASES } from '../../src/testing/cases';
import { clearSiteData, colour, openTab, other, rawRecords, resume, written } from '../testing/browser';

const answer = Array.from(CASES.find(({ file }) => file === 'pigeon-01.rules.md').grid, Number);
const another = answer.map((digit) => (digit % 9) + 1);
const words = { title: 'Post', setter: 'A setter', prose: 'Knights do not repeat.', source: 'A book' };
const bare = { ...other, title: '', setter: '', prose: '', source: '' };

/** The puzzle that is played when `second` is opened after `first`, and the one that the first game is left with. */
async function openBoth(first, second) {
  const tab = await openTab();
  const ids = [await tab.storeGame(first), await tab.storeGame(second)];
  expect(ids[0]).toBe(gameKey(first));
  expect([await tab.storeGame(first), await tab.storeGame(second)]).toEqual(ids);
  const [kept, played] = await Promise.all(ids.map(async (id) => (await tab.readRecord('games', id)).puzzle));
  return { oneGame: ids[0] === ids[1], kept, played };
}

describe('clues with one solution', () => {
  const published = { ...bare, ...words, answer };

  test('opened again bare are the same game, with its words and answer', async () => {
    expect(await openBoth(published, bare)).toEqual({ oneGame: true, kept: published, played: published });
  });

  test('opened again under corrected words are the same game, with those', async () => {
    const corrected = { ...bare, title: 'Copy', prose: 'Normal rules.' };
    expect(await openBoth(published, corrected)).toMatchObject({
      oneGame: true,
      played: { ...corrected, answer },
    });
  });

  test('are a second game under another title and words that were not understood', async () => {
    const [first, second] = ['Odd corners.', 'Even corners.'].map((prose) => ({
      ...bare,
      title: prose,
      prose,
    }));
    expect(await openBoth(first, second)).toEqual({ oneGame: false, kept: first, played: second });
  });

  test('keep the player’s switches, and a confirmation only of the same words', async () => {
    const chosen = { ...published, off: ['killer'], confirmed: true };
    const tab = await openTab();
    const played = async (puzzle) => (await tab.readRecord('games', await tab.storeGame(puzzle))).puzzle;
    await played(chosen);
    expect(await played(published)).toEqual(chosen);
    expect(await played({ ...published, prose: 'More.' })).toEqual({
      ...published,
      prose: 'More.',
      off: ['killer'],
    });
  });

  test('are test-played with nothing of a real game, and leave it as it is', async () => {
    const tab = await openTab();
    const draft = { ...bare, setHere: true };
    const ids = [await tab.storeGame(published), await tab.storeGame(draft, { testPlay: true })];
    const games = await Promise.all(ids.map((id) => tab.readRecord('games', id)));
    expect(games.map(({ puzzle }) => puzzle)).toEqual([published, draft]);
  });

  test('gain the words and answer that they lacked', async () => {
    expect((await openBoth(bare, published)).played).toEqual(published);
  });

  test('are not judged by an answer that shows a misreading', async () => {
    const misread = {
      ...published,
      answer: answer.with(bare.givens.indexOf(0), another[bare.givens.indexOf(0)]),
    };
    expect(await openBoth(misread, bare)).toEqual({ oneGame: false, kept: misread, played: bare });
  });
});

describe('clues in fog', () => {
  const foggy = { ...bare, answer, fog: { lit: [0] } };

  test.each([
    ['other lights', { ...foggy, fog: { lit: [1] } }],
    ['triggers', { ...foggy, fog: { lit: [0], triggers: [{ cells: [0], clears: [1] }] } }],
    ['no fog', { ...bare, answer }],
  ])('are a second game when they come with %s', async (_, second) => {
    expect(await openBoth(foggy, second)).toEqual({ oneGame: false, kept: foggy, played: second });
  });

  test('go back to their own game, though the one without fog has been started', async () => {
    const tab = await openTab();
    const id = await tab.storeGame(foggy);
    (await resume(tab, bare)).getState().play(colour(1));
    await written();
    expect(await tab.storeGame(foggy)).toBe(id);
  });

  test('leave alone the game of a version that was published without', async () => {
    expect((await openBoth({ ...bare, answer }, foggy)).oneGame).toBe(false);
  });

  test('bring it to a game that the first release saved', async () => {
    const tab = await openTab();
    const id = await tab.storeGame(bare);
    expect(await tab.storeGame(foggy)).toBe(id);
    expect((await tab.readRecord('games', id)).puzzle).toEqual(foggy);
  });
});

describe('clues that leave room for another rule', () => {
  const empty = { ...bare, givens: bare.givens.map(() => 0), rules: [] };
  const published = { ...empty, ...words, answer };
  const unanswered = { ...empty, ...words };
  const testPlay = { ...unanswered, setHere: true };

  test.each([
    ['another answer', published, { ...published, answer: another }],
    ['no words or answer', published, empty],
    ['words and an answer', empty, published],
    ['other words and no answer', published, { ...unanswered, prose: 'Kings do not repeat.' }],
    ['other drawings', { ...empty, unread: ['lines'] }, { ...empty, unread: ['dots'] }],
    ['the mark of a test-play', published, testPlay],
    ['no mark of a test-play', testPlay, unanswered],
  ])('are a second game when they come with %s', async (_, first, second) => {
    expect(await openBoth(first, second)).toEqual({ oneGame: false, kept: first, played: second });
  });

  test('are one game when the same file now brings its answer', async () => {
    expect(await openBoth(unanswered, published)).toEqual({
      oneGame: true,
      kept: published,
      played: published,
    });
  });

  test.each([
    ['at the next test-play', true, 'Second thoughts'],
    ['from a corrected link', false, 'Second thoughts'],
  ])('take a setter’s new title %s', async (_, fromEditor, title) => {
    const tab = await openTab();
    await tab.storeGame(testPlay, { testPlay: true });
    await tab.storeGame({ ...testPlay, title: 'Second thoughts' }, { testPlay: fromEditor });
    expect(await rawRecords('games')).toMatchObject([
      { puzzle: { ...testPlay, title }, testPlay: fromEditor },
    ]);
  });

  test('stay two games when they meet through a backup', async () => {
    (await resume(await openTab(), published)).getState().play(colour(1));
    await written();
    const { text } = await (await openTab()).makeBackup();
    clearSiteData();
    const tab = await openTab();
    const second = { ...published, answer: another };
    await tab.storeGame(second);
    for (const fate of ['restored', 'kept'])
      expect(await tab.restoreBackup(new Blob([text]))).toMatchObject({ [fate]: 1 });
    expect((await resume(tab, published)).getState().moves).toEqual([colour(1)]);
    expect((await resume(tab, second)).getState().moves).toEqual([]);
  });
});

test('a tab that plays on does not erase the title that another tab has added', async () => {
  const game = await resume(await openTab(), bare);
  await (await openTab()).storeGame({ ...bare, title: 'Post' });
  await expect.poll(() => game.getState().puzzle.title).toBe('Post');
  game.getState().play(colour(1));
  expect(await rawRecords('games')).toMatchObject([{ puzzle: { title: 'Post' } }]);
});
