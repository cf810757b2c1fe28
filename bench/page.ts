import { execSync } from 'node:child_process';
import { chromium, type Page } from '@playwright/test';
import { findProgram } from '../e2e/support/programs';
import { SLOW_PUZZLE } from '../e2e/support/slow-puzzle';
import { served } from '../src/testing/served';
import { report, rounded, spread } from './measure';

const THROTTLE = 4;
const ROUNDS = 20;
const KEYS = ['Digit4', 'ArrowRight', 'Shift+Digit2', 'Control+Digit7', 'ArrowDown', 'Digit9', 'Backspace'];
/** A quick typist. */
const MS_BETWEEN_KEYS = 150;

async function startLongSolve(page: Page, address: string): Promise<void> {
  await page.goto(address);
  const file = { name: 'slow.rules.md', mimeType: 'text/plain', buffer: Buffer.from(SLOW_PUZZLE) };
  await page.getByLabel('Open a puzzle file').setInputFiles(file);
  await page.getByRole('button', { name: 'Solve', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await page.locator('[role="gridcell"][data-cell="r1c1"]').click();
}

/** A modifier goes down before its digit, as under a real hand, and counts as a key press of its own. */
async function type(page: Page, chord: string): Promise<void> {
  const keys = chord.split('+');
  for (const key of keys) {
    await page.keyboard.down(key);
    await page.waitForTimeout(MS_BETWEEN_KEYS);
  }
  for (const key of keys.toReversed()) await page.keyboard.up(key);
  if (keys.length > 1) await page.waitForTimeout(MS_BETWEEN_KEYS);
}

/** Runs in the page. A message posted from a frame callback arrives just after that frame is painted. */
function watch(): { paints: number[]; longTasks: number[] } {
  const seen = { paints: [] as number[], longTasks: [] as number[] };
  new PerformanceObserver((list) =>
    seen.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const timeToPaint = ({ timeStamp }: KeyboardEvent) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => seen.paints.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  };
  addEventListener('keydown', timeToPaint, true);
  return seen;
}

export async function run(): Promise<boolean> {
  execSync('npm run build', { stdio: 'ignore' });
  const { address, server } = await served('dist/cli/main.js');
  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await startLongSolve(page, address);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
    await page.waitForTimeout(1000);
    const seen = await page.evaluateHandle(watch);
    for (let round = 0; round < ROUNDS; round++) for (const chord of KEYS) await type(page, chord);
    const { paints, longTasks } = await seen.jsonValue();
    const tasks = { 'tasks over 50 ms': longTasks.length, 'longest ms': rounded(Math.max(0, ...longTasks)) };
    report(`A key press to its paint, with the CPU throttled ${THROTTLE}× and a solve running.`, {
      Chromium: { keys: paints.length, ...spread(paints), ...tasks },
    });
    return /Solving/.test(await page.getByRole('status').innerText());
  } finally {
    await browser.close();
    server.kill();
  }
}
