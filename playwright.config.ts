import { defineConfig } from '@playwright/test';
import { findProgram } from './e2e/support/programs';

const port = Number(process.env.PORT ?? 4173);

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  // A test spends a third of its time waiting for frames and timers.
  workers: '150%',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // Installing the offline copy in every test would only slow it down; the tests of it turn it back on.
  use: { baseURL: `http://127.0.0.1:${port}/`, serviceWorkers: 'block' },
  webServer: { command: `node dist/cli/main.js --port ${port}`, port },
  projects: [
    {
      name: 'chromium',
      testIgnore: 'webkit.spec.ts',
      use: {
        browserName: 'chromium',
        launchOptions: {
          executablePath: findProgram('chromium'),
          args: ['--disable-gpu'],
        },
      },
    },
    {
      name: 'firefox',
      testMatch: ['main-flow.spec.ts', 'play-touch.spec.ts', '*.everywhere.spec.ts'],
      use: {
        browserName: 'firefox',
        // Drives an ordinary Firefox through WebDriver BiDi, where the default needs Playwright's patched build.
        channel: 'moz-firefox',
        serviceWorkers: 'allow',
        launchOptions: {
          executablePath: findProgram('firefox'),
          firefoxUserPrefs: {
            'app.normandy.enabled': false,
            'browser.region.network.url': '',
            'browser.safebrowsing.provider.mozilla.updateURL': '',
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
    // Playwright drives only its own build of WebKit, so this file brings a driver for the system's.
    { name: 'webkit', testMatch: 'webkit.spec.ts' },
  ],
});
