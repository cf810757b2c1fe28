import { expect, type Page } from '@playwright/test';
import { writePuzzle } from '../../src/formats/write';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { cell } from '.';
import { button, status } from './play';

export const place = (page: Page, n: number) => page.getByRole('button', { name: `Place ${n}:` });
export const analysis = (page: Page) => page.getByRole('region', { name: 'Analysis' });
export const pad = (page: Page) => page.getByRole('region', { name: 'Pad' });
export const digits = (page: Page) => page.locator('[data-digit]');

/** The cells of which a screen reader says this. */
export const cellsSaying = (page: Page, name: RegExp) =>
  page
    .getByRole('gridcell', { name })
    .evaluateAll((cells) => cells.map((each) => each.dataset.cell).join(' '));

export async function startBlank(page: Page) {
  await page.goto('./#/edit');
  await page.locator('[role=grid]').waitFor();
  await expect(status(page)).toContainText('Several solutions');
}

export async function startSmall(page: Page) {
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'New 4×4 puzzle' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(16);
}

export async function editCopy(page: Page, puzzle: Puzzle) {
  await page.goto(`./#/p/${writePuzzle(puzzle, 'share')}`);
  await button(page, 'Edit a copy').click();
  await pad(page).waitFor();
}

/** Chooses from one of the pad's lists. */
export async function pick(page: Page, list: string, option: string) {
  await page.getByRole('button', { name: `${list}:` }).click();
  await page.getByRole('menuitem', { name: option }).click();
}

export async function chooseMore(page: Page, name: string) {
  await button(page, 'More').click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Taps cells and buttons, given with commas between them. */
export async function tap(page: Page, names: string) {
  for (const name of names.split(', '))
    await (/^r\d/.test(name) ? cell(page, name) : button(page, name)).tap();
}

/** Takes the first place on offer, so many times. */
export async function addPlaces(page: Page, times: number) {
  const caged = page.getByRole('gridcell', { name: /pigeon cage/ });
  for (let n = 0; n < times; n++) {
    const before = await caged.count();
    await place(page, 1).click();
    await expect(caged).not.toHaveCount(before);
  }
}

export async function sharedLink(page: Page) {
  await button(page, 'Share').click();
  const field = page.getByLabel('Link to this puzzle');
  await expect(field).toHaveValue(/#\/p\/./);
  return field.inputValue();
}
