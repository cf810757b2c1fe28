#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { stopWriting } from './output';
import { program } from './program';

process.stdout.on('error', stopWriting);

await program(fileURLToPath(new URL('../app', import.meta.url))).parseAsync();
