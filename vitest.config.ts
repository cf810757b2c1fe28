import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,app,scripts}/**/*.test.{ts,tsx}'], testTimeout: 120_000 },
});
