import { defineConfig } from 'vite';

// Bundled as the product is, since a loader that compiles on the fly slows the code that it loads.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: 'bench/main.ts',
    outDir: 'node_modules/.bench',
    target: 'node20',
    rolldownOptions: {
      output: { entryFileNames: 'main.mjs', chunkFileNames: '[name].mjs', topLevelVar: false },
    },
  },
});
