import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from './programs';
import { test as base } from './static-host';

/** Gives a test the system's WebKitGTK, which has no headless mode, on a display of its own. */
export const test = base.extend<{ webkit: WebDriver }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, provide) => {
    const [driverPath, xvfbPath] = [findProgram('webkit'), findProgram('xvfb')];
    test.skip(!driverPath || !xvfbPath, 'WebKitWebDriver or Xvfb was not found');
    const screen = spawn(xvfbPath!, ['-displayfd', '1', '-screen', '0', '1280x900x24']);
    const [display] = await once(screen.stdout, 'data');
    const service = new DriverService.Builder(driverPath!)
      .setLoopback(true)
      .setEnvironment({ ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' })
      .build();
    try {
      const server = await service.start();
      const webkit = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(server)
        .withCapabilities({ browserName: 'MiniBrowser', timeouts: { implicit: 15_000 } })
        .build();
      await provide(webkit);
      await webkit.quit();
    } finally {
      await service.kill();
      screen.kill();
    }
  },
});
