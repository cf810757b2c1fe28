// How a puzzle opens, and whether it can be solved some other way.
import { breakInOf, isRoutine, openingOf, walk, type Walk } from '../generate/path';
import { hardest } from '../hints/ladder';
import { ideaOf } from '../puzzle/break-ins';
import { asStated } from '../puzzle/problem';
import type { Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import type { Opening, WayIn } from './answers';
import { reporting } from './searches';

/** By its break-in, or by the step of the technique that is named. */
export function openingIn(path: Walk['path'], named?: string): Opening | undefined {
  const key = (
    openingOf(path).find((stride) => stride.technique === named && !ideaOf(named)) ?? breakInOf(path)
  )?.step;
  if (!key) return undefined;
  const { technique, name, text, because } = key;
  return { technique, name, text, because, digit: openingOf(path).at(-1)!.step.place.at(0) };
}

const levelOf = ({ path }: Walk) => hardest(path.map(({ level }) => level));

/** Follows the hints twice: as they are, and without the break-in's technique. Nothing, if singles do it all. */
export function* wayIn(puzzle: Puzzle, named?: string): Job<WayIn | undefined> {
  const problem = asStated(puzzle);
  const usual = yield* reporting({ doing: 'Following the path', done: 0 }, walk(problem));
  const opening = openingIn(usual.path, named);
  if (!opening) return undefined;
  const other = yield* reporting(
    { doing: `Solving it without “${opening.name}”`, done: 0 },
    walk({ ...problem, shunned: opening.technique }, (path) => path.some(({ level }) => level === 'search')),
  );
  const level = other.finished ? levelOf(other) : 'search';
  // The two paths are alike up to the break-in, so the first real step that only this one takes stands in for it.
  const taken = new Set(usual.path.map(({ step }) => `${step.technique} ${step.key}`));
  const own = other.path.filter(
    (stride) => !isRoutine(stride) && !taken.has(`${stride.technique} ${stride.step.key}`),
  );
  const instead = (level === levelOf(usual) ? own[0] : own.find((stride) => stride.level === level))?.step;
  return {
    ...opening,
    level: levelOf(usual),
    without: { level, instead: instead && { name: instead.name, text: instead.text } },
  };
}
