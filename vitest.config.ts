import { defineConfig } from 'vitest/config';

/** These mock modules or keep state in them, so each file gets a process of its own. */
const ISOLATED = ['{app,src/cli}/**/*.test.{ts,tsx}'];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // Ten times what a test may take on an idle machine, unless it asks for more.
    testTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      // The rest share one loaded engine, which is warm after the first file.
      {
        extends: true,
        test: { name: 'shared', include: ['{src,scripts}/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
    ],
  },
});
