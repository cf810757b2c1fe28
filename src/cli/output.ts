import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { cleanLine } from '../util/clean-text';

export const causeOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? String(error);

export function fail(message: string): void {
  console.error(`pigeon-cage: ${cleanLine(message)}`);
  process.exitCode = 1;
}

/** A reader such as `head` may close the pipe before we have finished, which is no failure. */
export function stopWriting(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE')
    fail(`The output cannot be written: ${causeOf(error)}.`);
  process.exit();
}

export function print(text: string): void {
  const { stdout } = process;
  try {
    // Node's stream takes a write to a file for done even if the disk filled up part way through.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, `${text}\n`);
    else stdout.write(`${text}\n`);
  } catch (error) {
    stopWriting(error);
  }
}

/** JSON leaves these as they are, and a terminal would obey them. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export const printJson = (value: object): void =>
  print(
    JSON.stringify(value).replace(
      CONTROLS,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  );
