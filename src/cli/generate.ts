import { finish } from '../util/job';
import { generate } from '../engine';
import { writePuzzle } from '../formats/write';
import type { HumanLevel, Kind } from '../puzzle/puzzle';

export function printGenerated({ kind, level, seed }: { kind: Kind; level: HumanLevel; seed: number }): void {
  process.stdout.write(writePuzzle(finish(generate(kind, level, seed)), 'open-rules'));
}
