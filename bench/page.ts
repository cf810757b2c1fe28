// Times key presses to their paint, with the CPU throttled and a solve running. Build the app first.
import { chromium } from '@playwright/test';
import { findBrowser } from '../e2e/support/browsers';
import { SLOW_PUZZLE } from '../e2e/support/slow-puzzle';
import { range } from '../src/puzzle/lists';
import { served } from '../src/testing/served';

const THROTTLE = 4;
const KEYS = ['1', 'ArrowRight', 'Shift+Digit2', 'ArrowDown', 'Control+Digit3', 'ArrowRight', '7', 'Delete'];
const ROUNDS = 15;
const PAUSE_MS = 200;

/** Runs in the page. A message posted from a frame's callback arrives once that frame has been painted. */
function record() {
  const times = { paints: [] as number[], longTasks: [] as number[] };
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.paints.push(performance.now() - timeStamp);
      port2.postMessage(null);
    }),
  );
  new PerformanceObserver((list) =>
    times.longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({
    type: 'longtask',
  });
  return times;
}

const { address, server } = await served('dist/cli/main.js');
const browser = await chromium.launch({
  executablePath: findBrowser('chromium'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto(address);
  const file = { name: 'slow.rules.md', mimeType: 'text/plain', buffer: Buffer.from(SLOW_PUZZLE) };
  await page.getByLabel('Open a puzzle file').setInputFiles(file);
  await button('Centre').click();
  await button('Fill').click();
  await page.getByText('Filled the centre marks').waitFor();
  await button('Digit').click();
  await button('Solve').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await page.getByText('Solving…').waitFor();
  await page.locator('[data-cell="r1c1"]').click();

  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const recording = await page.evaluateHandle(record);
  for (const key of range(ROUNDS).flatMap(() => KEYS)) {
    await page.keyboard.press(key);
    await page.waitForTimeout(PAUSE_MS);
  }
  if (!(await page.getByText('Solving…').isVisible()))
    throw new Error('The solve ended before the typing did.');

  const { paints, longTasks } = await recording.jsonValue();
  const sorted = paints.toSorted((a, b) => a - b);
  const at = (share: number) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(0)} ms`;
  console.log(
    `${paints.length} key presses at ${THROTTLE}× throttle: median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)}`,
  );
  console.log(`Tasks over 50 ms: ${longTasks.length}`);
} finally {
  await browser.close();
  server.kill();
}
