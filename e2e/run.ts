// Builds the app and runs the browser tests in every browser that is found. Arguments go to `playwright test`.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findProgram, missingPrograms } from './support/programs';

const found = (['chromium', 'firefox', 'webkit'] as const).filter(findProgram);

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

for (const warning of missingPrograms()) {
  console.warn(warning);
  if (process.env.CI) process.exitCode = 1;
}
