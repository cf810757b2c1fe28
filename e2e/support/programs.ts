import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const PROGRAMS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    // The shell opens a context in half the time, since it has no window to furnish.
    commands: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'microsoft-edge',
    ],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
      chromium.executablePath(),
    ],
    advice: 'Install Chrome or Chromium, or run `npx playwright install chromium`',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    places: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    advice: 'Install Firefox',
  },
  webkit: {
    setting: 'WEBKIT_DRIVER_PATH',
    commands: ['WebKitWebDriver'],
    places: [],
    advice: 'On Linux, install WebKitGTK’s WebDriver (webkit2gtk-driver)',
  },
  xvfb: { setting: 'XVFB_PATH', commands: ['Xvfb'], places: [], advice: 'On Linux, install Xvfb' },
  pdftotext: { setting: 'PDFTOTEXT_PATH', commands: ['pdftotext'], places: [], advice: 'Install Poppler' },
};

export type Program = keyof typeof PROGRAMS;

/** The program that its setting names or else one on PATH, in the usual places or in Playwright's cache. */
export function findProgram(name: Program): string | undefined {
  const { setting, commands, places } = PROGRAMS[name];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const chosen = process.env[setting];
  return (chosen ? [chosen] : [...onPath, ...places]).find((path) => existsSync(path));
}

/** What to say of each program that is not found. */
export const missingPrograms = (): string[] =>
  Object.entries(PROGRAMS).flatMap(([name, { advice, setting }]) =>
    findProgram(name as Program)
      ? []
      : `The tests that need ${name} were SKIPPED: it was not found. ${advice}, or set ${setting}.`,
  );
