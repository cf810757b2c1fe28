import { defineConfig } from 'vite';

// The command line is bundled whole, so that the package has no runtime dependencies.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // V8 folds constants into the solver's loops, but not variables.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
