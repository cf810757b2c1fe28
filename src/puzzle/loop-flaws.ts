import type { Cage } from './cages';
import { labelText, sameLabel } from '../kinds/cages/loop-labels';
import { counted } from '../util/words';

/** What would be wrong with a run of cages. `text` ends "That would…", and is the same for the same `key`. */
export type Flaw = { key: string; text: () => string } | undefined;

const flaw = (key: string, text: () => string): Flaw => ({ key, text });

/** A flaw in which labelled cages the run joins. */
export function labelFlaw(run: Cage[], closed: boolean): Flaw {
  const [first, second, third] = run.filter(({ label }) => label);
  if (!second || !first.label || !second.label) return undefined;
  const [label, other] = [first.label, second.label];
  if (!sameLabel(label, other))
    return flaw(
      `labels ${first.id} ${second.id}`,
      () => `join loop ${labelText(label)} to loop ${labelText(other)}`,
    );
  if (third) return flaw('third', () => 'put three labelled cages on one loop');
  const gap = run.indexOf(second) - run.indexOf(first);
  const wraps = gap === run.length - 1 && (closed || run.length === label.cages);
  return gap === 1 || wraps
    ? undefined
    : flaw(
        `apart ${first.id} ${second.id}`,
        () => `keep the labelled cages ${first.name} and ${second.name} apart`,
      );
}

/** A flaw in how many cages the run has, out of `all` those of its declaration. */
export function lengthFlaw(run: Cage[], closed: boolean, all: readonly Cage[]): Flaw {
  const labelled = run.filter(({ label }) => label);
  const counts = (labelled.length ? labelled : all).flatMap(({ label }) => label?.cages ?? []);
  const most = counts.length ? Math.max(...counts) : all.length;
  const missing = counts.length ? Math.max(0, 2 - labelled.length) : 0;
  if (closed && missing) return flaw('unlabelled', () => 'close a loop without its two labelled cages');
  if (closed && run.length !== most)
    return flaw(
      `short ${run.length} ${most}`,
      () => `close the loop after ${counted(run.length, 'cage')}, not ${most}`,
    );
  if (run.length > most)
    return flaw(`long ${run.length} ${most}`, () => `join ${run.length} cages, on a loop of ${most}`);
  if (run.length + missing > most)
    return flaw(`full ${most}`, () => `leave a loop of ${most} no room for both its labelled cages`);
  return undefined;
}
