// Installs the package outside the checkout, in each way that a user might, and tries it there.
// The git installs take the last commit, not the working tree. Usage: tsx scripts/check-install.ts
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { name, version } from '../package.json';
import { CASES, caseText } from '../src/testing/cases';
import { served } from '../src/testing/served';

const checkout = new URL('..', import.meta.url);

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

function checkSolves(folder: string, bin: string): void {
  const known = CASES.find(({ family, solutions }) => family === 'pigeon' && solutions === 1);
  assert(known);
  writeFileSync(join(folder, known.file), caseText(known.file));
  const answer = JSON.parse(run(folder, bin, 'solve', '--json', known.file)) as { grid: string };
  assert.equal(answer.grid, known.grid);
}

async function checkServes(bin: string): Promise<void> {
  const { address, server } = await served(bin);
  try {
    const page = await (await fetch(address)).text();
    const script = /<script[^>]* src="([^"]+)"/.exec(page);
    assert(script, 'The page loads no script.');
    const response = await fetch(new URL(script[1], address));
    assert.equal(response.status, 200);
    assert.match(response.headers.get('content-type') ?? '', /javascript/);
    assert.equal((await fetch(new URL('package.json', address))).status, 404);
  } finally {
    server.kill();
  }
}

async function checkInstall(folder: string, source: string, global: boolean): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  // Without --install-links, npm links a global package to a clone that it then deletes.
  const place = global ? ['--global', '--install-links', `--prefix=${folder}`] : [];
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...place, source);
  const bin = join(folder, global ? 'bin' : 'node_modules/.bin', name);
  assert(
    realpathSync(bin).startsWith(folder),
    'The command lies outside the folder that it was installed in.',
  );
  checkSolves(folder, bin);
  await checkServes(bin);
  console.log(
    `Installed ${global ? 'globally' : 'locally'} from ${source}: it serves the app and solves a file.`,
  );
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), `${name}-`)));
try {
  const root = fileURLToPath(checkout);
  run(root, 'npm', 'pack', '--loglevel=warn', `--pack-destination=${scratch}`);
  const gitUrl = `git+${checkout.href.replace(/\/$/, '')}#${run(root, 'git', 'rev-parse', 'HEAD')}`;
  await checkInstall(join(scratch, 'tarball'), join(scratch, `${name}-${version}.tgz`), true);
  await checkInstall(join(scratch, 'git'), gitUrl, false);
  await checkInstall(join(scratch, 'git-global'), gitUrl, true);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
