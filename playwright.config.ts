import { defineConfig } from '@playwright/test';
import { findProgram } from './e2e/support/programs';

const port = Number(process.env.PORT ?? 4173);

/** A full Chromium draws its address bar's pop-ups for each context. This list replaces Playwright's, hence the rest. */
const UNWANTED_IN_CHROMIUM = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  // A script that is compiled as it arrives is compiled again for each test.
  'ScriptStreaming',
  'Translate',
];

/** A test's page lives for seconds, so optimising any but its hottest code, or collecting garbage, costs more than it saves. */
const SHORT_LIVED = [
  '--invocation-count-for-maglev=20000',
  '--invocation-count-for-turbofan=40000',
  '--min-semi-space-size=32',
  '--initial-old-space-size=256',
  '--single-threaded-gc',
];

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  // A test spends much of its time waiting for frames and timers.
  workers: '200%',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // Installing the offline copy, or animating, would slow every test. Those that need either turn it back on.
  use: { baseURL: `http://127.0.0.1:${port}/`, serviceWorkers: 'block', reducedMotion: 'reduce' },
  webServer: { command: `node dist/cli/main.js --port ${port}`, port },
  projects: [
    {
      name: 'firefox',
      // It is slow to start, so one runs beside the others.
      workers: 1,
      testMatch: ['main-flow.spec.ts', 'play-touch.spec.ts', '*.everywhere.spec.ts'],
      use: {
        browserName: 'firefox',
        // Drives an ordinary Firefox through WebDriver BiDi, where the default needs Playwright's patched build.
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: findProgram('firefox'),
          firefoxUserPrefs: {
            // One process for all pages, and less optimising and painting.
            'fission.autostart': false,
            'dom.ipc.processCount': 1,
            'dom.ipc.keepProcessesAlive.web': 1,
            'javascript.options.ion': false,
            'layout.frame_rate': 20,
            'ui.prefersReducedMotion': 1,
            // Nothing in the background.
            'app.normandy.enabled': false,
            'browser.newtab.preload': false,
            'browser.region.network.url': '',
            'browser.safebrowsing.provider.mozilla.updateURL': '',
            'dom.ipc.processPrelaunch.enabled': false,
            'dom.push.connection.enabled': false,
            'extensions.getAddons.cache.enabled': false,
            'media.gmp-manager.updateEnabled': false,
            'network.captive-portal-service.enabled': false,
            'network.connectivity-service.enabled': false,
            'services.settings.server': 'data:,#remote-settings-dummy/v1',
          },
        },
      },
    },
    {
      name: 'chromium',
      testIgnore: 'webkit.spec.ts',
      use: {
        browserName: 'chromium',
        launchOptions: {
          executablePath: findProgram('chromium'),
          args: [
            '--disable-gpu',
            // Pages are laid out and painted, but with no memory for tiles, no time goes on pixels that no test reads.
            '--force-gpu-mem-available-mb=0',
            // As few processes as can be, so that the tests of one worker share theirs.
            '--renderer-process-limit=1',
            '--disable-site-isolation-trials',
            '--in-process-gpu',
            '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2',
            `--js-flags=${SHORT_LIVED.join(' ')}`,
            `--disable-features=${UNWANTED_IN_CHROMIUM.join()}`,
          ],
        },
      },
    },
    // Playwright drives only its own build of WebKit, so this file brings a driver for the system's.
    { name: 'webkit', testMatch: 'webkit.spec.ts' },
  ],
});
