import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { VERSION, type GameRecord } from '../../app/storage/format';
import { gameKey } from '../../src/puzzle/game-key';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { caseText } from '../../src/testing/cases';

export const cell = (page: Page, name: string) => page.locator(`[role="gridcell"][data-cell="${name}"]`);

export const expectDigit = (page: Page, name: string, digit: number | string) =>
  expect(cell(page, name)).toHaveAttribute('data-digit', String(digit));

/** Clicks a cell and types a digit. */
export async function enter(page: Page, name: string, digit: number | string) {
  await cell(page, name).click();
  await page.keyboard.press(`Digit${digit}`);
}

/** Gives the first screen's file input a file. */
export async function chooseFile(page: Page, text: string, name = 'puzzle.rules.md') {
  await page
    .getByLabel('Open a puzzle file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Opens the text of an Open Rules file from the first screen, and waits for the board. */
export async function openText(page: Page, text: string) {
  await page.goto('./');
  await chooseFile(page, text);
  await page.locator('[role=grid]').waitFor();
}

/** Opens a file of src/testing/cases, such as `pigeon-01.rules.md`, from the first screen. */
export const openCaseFile = (page: Page, file: string) => openText(page, caseText(file));

/** Stores such a file's game and goes straight to it, with no first screen behind it. */
export async function openCase(page: Page, file: string) {
  const puzzle = casePuzzle(file);
  const summary = { started: false, filled: 0, solved: false };
  const game = { version: VERSION, id: gameKey(puzzle), updated: Date.now(), puzzle, notices: [], summary };
  // The app has made its database by the time that it says so.
  await page.goto('./#/play/none');
  await page.getByText('This game is not here').waitFor();
  await page.evaluate(
    async (text) => {
      const record: GameRecord = JSON.parse(text);
      const opening = indexedDB.open('pigeon-cage');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('games', 'readwrite');
      transaction.objectStore('games').put(record);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
      await document.fonts.ready;
      location.replace(`#/play/${record.id}`);
    },
    JSON.stringify(game satisfies GameRecord),
  );
  await page.locator('[role=grid]').waitFor();
}

declare const axe: typeof Axe;

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Of text in a picture axe can only say that it cannot tell the contrast, which takes it as long as the rest of the page. */
const AXE_SETUP = `${AXE}; axe.configure({ rules: [{ id: 'color-contrast', selector: ':not(svg, svg *)' }] })`;

/** axe finds nothing on the page as it stands. The dark theme changes only colours, so only their rules run twice. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SETUP);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const found = await page.evaluate(async (dark) => {
      const { violations } = await axe.run(dark ? { exclude: 'svg' } : document, {
        resultTypes: ['violations'],
        ...(dark && { runOnly: ['color-contrast', 'link-in-text-block'] }),
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, colorScheme === 'dark');
    expect(found, `axe, ${colorScheme} theme`).toEqual([]);
  }
}
