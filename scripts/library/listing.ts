import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Listed } from '../../src/puzzle/catalogue';
import type { HumanLevel, Kind, Puzzle } from '../../src/puzzle/puzzle';

/** An entry of index.json. */
export interface Shelved extends Listed {
  file: string;
}

/** A month of daily puzzles, by date. */
export type Month = Record<string, Listed>;

export function listed(kind: Kind, level: HumanLevel, puzzle: Puzzle): Listed {
  const { title, setter, prose, source, givens, rules } = puzzle;
  return { kind, level, puzzle: { title, setter, prose, source, givens, rules } };
}

/** The same for the same clues, whatever the title. */
export const cluesOf = ({ puzzle }: Listed): string => JSON.stringify([puzzle.givens, puzzle.rules]);

/** The path of a file in public/puzzles. */
export const published = (file: string): string =>
  fileURLToPath(new URL(`../../public/puzzles/${file}`, import.meta.url));

export function readPublished<T>(file: string): T | undefined {
  const path = published(file);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as T) : undefined;
}

/** Writes a list or a record as JSON with one entry a line, which keeps it small and its changes readable. */
export function publish(file: string, entries: Shelved[] | Month): void {
  const lines = Array.isArray(entries)
    ? `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`
    : `{\n${Object.entries(entries)
        .map(([key, entry]) => `"${key}":${JSON.stringify(entry)}`)
        .join(',\n')}\n}`;
  mkdirSync(dirname(published(file)), { recursive: true });
  writeFileSync(published(file), `${lines}\n`);
}
