#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { program } from './program';

// A reader such as `head` may close the pipe before we have finished.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

await program(fileURLToPath(new URL('../app', import.meta.url))).parseAsync();
