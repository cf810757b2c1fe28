import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { gameKey } from '../src/puzzle/game-key';
import { casePuzzle } from '../src/testing/case-puzzle';
import { caseText } from '../src/testing/cases';
import { cell, chooseFile, enter, expectAccessible, expectDigit, openCase, openCaseFile } from './support';
import { goHome } from './support/play';
import { test } from './support/test';

const CASE = 'pigeon-01.rules.md';
const puzzle = casePuzzle(CASE);
const id = gameKey(puzzle);

/** Writes to the app's database behind its back, and gives what a store then holds. */
const inStore = (page: Page, store: string, records: unknown[] = []) =>
  page.evaluate(
    async ([store, records]) => {
      const done = (request) =>
        new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database: IDBDatabase = await done(indexedDB.open('pigeon-cage'));
      const table = database.transaction(store, 'readwrite').objectStore(store);
      for (const record of records) table.put(record);
      return done(table.getAll());
    },
    [store, records] as const,
  );

test('a game and its undo history survive a reload', async ({ page }) => {
  await openCase(page, CASE);
  await enter(page, 'r1c1', 3);
  await enter(page, 'r1c2', 4);
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await expectDigit(page, 'r1c1', 3);
  await expect(cell(page, 'r1c2')).not.toHaveAttribute('data-digit');
  await page.getByRole('button', { name: 'Redo' }).click();
  await expectDigit(page, 'r1c2', 4);
});

test('a move survives the tab being killed right after it', async ({ page, context }) => {
  await openCase(page, CASE);
  const devtools = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  await enter(page, 'r1c1', 3);
  devtools.send('Page.crash').catch(() => 'A crashed tab never answers.');
  await crashed;
  const next = await context.newPage();
  await next.goto('./');
  await next.getByRole('button', { name: /^pigeon-01 1%/ }).click();
  await expectDigit(next, 'r1c1', 3);
});

test('two tabs on one puzzle show and keep each other’s moves', async ({ page, context }) => {
  await openCase(page, CASE);
  const second = await context.newPage();
  await second.goto(page.url());
  await enter(second, 'r1c2', 4);
  await enter(page, 'r1c1', 3);
  await expectDigit(page, 'r1c2', 4);
  await expectDigit(second, 'r1c1', 3);
  await second.close();
  await page.reload();
  await expectDigit(page, 'r1c1', 3);
  await expectDigit(page, 'r1c2', 4);
});

test('settings survive a reload and reach other tabs', async ({ page, context }) => {
  const second = await context.newPage();
  for (const tab of [second, page]) await tab.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(second.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 31)');
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 31)');
});

const FAILURES = {
  blocked: () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    // A browser that is out of room accepts the write, then aborts its transaction.
    IDBObjectStore.prototype.put = new Proxy(Reflect.get(IDBObjectStore.prototype, 'put'), {
      apply(put, store, args) {
        const request = Reflect.apply(put, store, args);
        store.transaction.abort();
        return request;
      },
    });
  },
};

for (const [failure, breakStorage] of Object.entries(FAILURES))
  test(`with storage ${failure}, play goes on and the player is told`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await openCaseFile(page, CASE);
    await expect(page.getByRole('alert')).toContainText('not being saved');
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await enter(page, 'r1c1', 3);
    await goHome(page);
    await page
      .getByRole('region', { name: 'Continue' })
      .getByRole('button', { name: /^pigeon-01/ })
      .click();
    await expectDigit(page, 'r1c1', 3);
  });

test('damaged and newer records are set aside, and the rest still open', async ({ page }) => {
  await openCase(page, CASE);
  await enter(page, 'r1c1', 3);
  const bad = [
    { id: 'damaged', version: 1, puzzle: null },
    { id: 'newer', version: 99 },
  ];
  await inStore(page, 'games', bad);
  await goHome(page);
  await expect(page.getByRole('alert')).toContainText('set aside');
  await expectAccessible(page);
  expect(await inStore(page, 'aside')).toEqual(bad.map((record) => ({ store: 'games', record })));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('button', { name: 'Backup' }).click();
  await expect(page.getByRole('region', { name: 'Set aside' })).toContainText('newer version: 2.');
  await page.keyboard.press('Escape');
  await chooseFile(page, caseText(CASE));
  await expectDigit(page, 'r1c1', 3);
});

test('a backup file restores a game that was removed', async ({ page }) => {
  await openCase(page, CASE);
  await enter(page, 'r1c1', 3);
  await goHome(page);
  await page.getByRole('button', { name: 'Backup' }).click();
  const downloaded = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a backup' }).click();
  const buffer = readFileSync(await (await downloaded).path());
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Remove pigeon-01' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('region', { name: 'Continue' })).toBeHidden();

  await page.getByRole('button', { name: 'Backup' }).click();
  await page
    .getByLabel('Backup file')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alert')).toHaveText('Games and drafts restored: 1.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^pigeon-01/ }).click();
  await expectDigit(page, 'r1c1', 3);
});

test('a draft that was set aside is brought back from the Backup dialog', async ({ page }) => {
  await openCase(page, CASE);
  await inStore(page, 'aside', [{ store: 'drafts', record: { version: 1, id: 'd', updated: 0, puzzle } }]);
  await goHome(page);
  await page.getByRole('button', { name: 'Backup' }).click();
  const bringBack = page.getByRole('button', { name: 'Bring back' });
  await expect(bringBack).toBeVisible();
  await expectAccessible(page);
  await bringBack.click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Drafts' })).toContainText('pigeon-01');
});

test('a move in a game of 10,000 adds one line to storage and reads none back', async ({ page }) => {
  await openCase(page, CASE);
  const journal = Array.from({ length: 10_000 }, (_, i) => ({
    version: 1,
    game: id,
    stamp: i,
    tab: 'earlier',
    entry: { type: 'play', move: [{ layer: 'digits', cell: 0, value: (i % 9) + 1 }], elapsed: i },
  }));
  await inStore(page, 'journal', journal);
  await page.reload();
  await expectDigit(page, 'r1c1', 1);
  const calls = await page.evaluateHandle(() => {
    const calls: string[] = [];
    for (const method of ['put', 'getAll'])
      IDBObjectStore.prototype[method] = new Proxy(IDBObjectStore.prototype[method], {
        apply(original, store, args) {
          if (store.name === 'journal') calls.push(method);
          return Reflect.apply(original, store, args);
        },
      });
    return calls;
  });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectDigit(page, 'r1c1', 9);
  expect(await calls.jsonValue()).toEqual(['put']);
});

test('a screen that fails to draw offers a way back to the saved game', async ({ page }) => {
  await openCase(page, CASE);
  await enter(page, 'r1c1', 3);
  await page.route('**/assets/screens-*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expectDigit(page, 'r1c1', 3);
});
