// Builds the app and runs the browser tests in every browser that is found. Arguments go to `playwright test`.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { BROWSERS, findBrowser, type BrowserName } from './support/browsers';

const names = Object.keys(BROWSERS) as BrowserName[];
const found = names.filter(findBrowser);

function stopOnFailure({ status }: { status: number | null }) {
  if (status !== 0) process.exit(status ?? 1);
}

if (found.length) {
  stopOnFailure(spawnSync('npm run build', { shell: true, stdio: 'inherit' }));
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const projects = found.map((name) => `--project=${name}`);
  stopOnFailure(
    spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2), ...projects], {
      stdio: 'inherit',
    }),
  );
}

for (const name of names.filter((name) => !found.includes(name))) {
  const { advice, setting } = BROWSERS[name];
  console.warn(`The browser tests for ${name} were SKIPPED: it was not found. ${advice}, or set ${setting}.`);
  if (process.env.CI) process.exitCode = 1;
}
