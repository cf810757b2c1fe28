import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { writePuzzle } from '../../src/formats/write';
import { gameKey } from '../../src/puzzle/game-key';
import type { Move } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { CASES } from '../../src/testing/cases';
import { cell } from '.';

export const status = (page: Page) => page.getByRole('status');

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

// These go through `evaluate`, since `evaluateAll` has Playwright compile its own scripts a second time in each page.
export const selected = (page: Page) =>
  page.evaluate(() =>
    Array.from(
      document.querySelectorAll<SVGElement>('[role=gridcell][aria-selected=true]'),
      (each) => each.dataset.cell,
    ),
  );

/** The digits on the board, row by row, with a dot for an empty cell. */
export const gridOn = (page: Page) =>
  page.evaluate(() =>
    Array.from(
      document.querySelectorAll<SVGElement>('[role=gridcell]'),
      (each) => each.dataset.digit ?? '.',
    ).join(''),
  );

export const solutionOf = (file: string) => CASES.find((each) => each.file === file)!.grid!;

/** What a screen reader hears of a cell includes these words. */
export const expectSpoken = (page: Page, name: string, words: string | RegExp) =>
  expect(cell(page, name)).toHaveAccessibleName(typeof words === 'string' ? new RegExp(words) : words);

export async function middleOf(page: Page, name: string): Promise<{ x: number; y: number }> {
  // One message, where `boundingBox` takes five.
  const middle = await page.evaluate((wanted) => {
    const box = document
      .querySelector(`[role=gridcell][data-cell=${wanted}] > rect`)
      ?.getBoundingClientRect();
    return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : undefined;
  }, name);
  return (
    middle ??
    cell(page, name)
      .waitFor()
      .then(() => middleOf(page, name))
  );
}

/** Presses keys, given with spaces between them. */
export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Drags the mouse through cells, given with spaces between them. */
export async function drag(page: Page, names: string) {
  for (const [n, name] of names.split(' ').entries()) {
    const { x, y } = await middleOf(page, name);
    await page.mouse.move(x, y, { steps: n ? 3 : 1 });
    if (!n) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Fingers on the screen, which Playwright's own `tap` cannot drag or hold. Chromium only. */
export async function touchScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = async (type: 'touchStart' | 'touchMove' | 'touchEnd', names: string[]) => {
    const touchPoints = await Promise.all(
      names.map(async (name, id) => ({ id, ...(await middleOf(page, name)) })),
    );
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  return {
    down: (...names: string[]) => send('touchStart', names),
    move: (...names: string[]) => send('touchMove', names),
    up: () => send('touchEnd', []),
    async drag(names: string) {
      for (const [n, name] of names.split(' ').entries()) await send(n ? 'touchMove' : 'touchStart', [name]);
      await send('touchEnd', []);
    },
  };
}

/** The keys that put a square grid's digits into the cells that lack them. */
export async function keysForGrid(page: Page, grid: string) {
  const before = await gridOn(page);
  const keys = Array.from(grid).flatMap((digit, n) => [
    ...(before[n] === digit ? [] : [`Digit${digit}`]),
    'ArrowRight',
    ...((n + 1) % Math.sqrt(grid.length) === 0 ? ['ArrowDown'] : []),
  ]);
  return ['Escape', 'Escape', 'KeyZ', 'ArrowRight', ...keys];
}

/** Sends keys from within the page, where real ones would have the board painted after each. */
export const sendKeys = (page: Page, keys: string[]) =>
  page.evaluate(async (codes) => {
    for (const code of codes) {
      const key = code.replace(/^(Digit|Key)/, '').replace('Z', 'z');
      const init = { code, key, bubbles: true, cancelable: true };
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', init));
      // React draws the key's change in a microtask.
      await Promise.resolve();
    }
  }, keys);

export async function typeGrid(page: Page, grid: string) {
  const [leave, ...keys] = await keysForGrid(page, grid);
  await press(page, leave);
  await sendKeys(page, keys);
}

/** Presses a button, and reads the file that it saves. */
export async function downloaded(page: Page, name = 'Download', encoding: BufferEncoding = 'utf8') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), encoding);
}

/** Starts a game of the puzzle, from its link. */
export async function play(page: Page, puzzle: Puzzle) {
  await page.goto(`./#/p/${writePuzzle(puzzle, 'share')}`);
  await button(page, 'Play').click();
  await button(page, 'Share').waitFor();
}

export interface Game {
  puzzle: Puzzle;
  moves?: Move[];
}

function attemptAt({ puzzle, moves = [] }: Game) {
  const id = gameKey(puzzle);
  return {
    version: 2,
    id,
    updated: 1,
    puzzle: { ...puzzle, title: 'Sample' },
    notices: [],
    summary: { started: true, filled: 0, solved: false },
    journal: moves.map((move, stamp) => ({
      version: 2,
      game: id,
      stamp,
      tab: 'a',
      entry: { type: 'play', move, elapsed: 0 },
    })),
  };
}

/** Puts games in progress on the first screen, by way of a backup. Each is called Sample. */
export async function restoreGames(page: Page, games: Game[]) {
  const backup = {
    format: 'pigeon-cage-backup',
    version: 2,
    games: games.map(attemptAt),
    drafts: [],
    settings: [],
    aside: [],
  };
  await page.goto('./');
  await button(page, 'Backup').click();
  await page.getByLabel('Backup file').setInputFiles({
    name: 'b.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await page.getByText(`restored: ${games.length}`).waitFor();
  await page.keyboard.press('Escape');
}

export async function openGame(page: Page, game: Game) {
  await restoreGames(page, [game]);
  await page.getByRole('button', { name: /^Sample/ }).click();
  await page.locator('[role=grid]').waitFor();
  await page.evaluate(() => document.fonts.ready);
}

export async function fromMenu(page: Page, name: string) {
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name }).click();
}

/** Without a reload. */
export const goHome = (page: Page) => page.evaluate(() => void (location.hash = '#/'));
