import { finish } from '../util/job';
import { generate } from '../engine';
import { writePuzzle } from '../formats/write';
import type { HumanLevel, Kind } from '../puzzle/puzzle';
import { print } from './output';

export function printGenerated({ kind, level, seed }: { kind: Kind; level: HumanLevel; seed: number }): void {
  print(writePuzzle(finish(generate(kind, level, seed)), 'open-rules').trimEnd());
}
