import { expect, test } from 'vitest';
import { explain, openAndInterpret, solve } from '../engine';
import { madeText } from '../testing/cases';
import { finish } from '../util/job';

test('a step’s picture crosses out no true reading, and shows no false one alone', () => {
  const { puzzle } = finish(openAndInterpret(madeText('carousel')));
  const flights = finish(solve(puzzle)).solution.loops.flat();
  const isTrue = (reading) =>
    flights.some((flight) =>
      ['from', 'to', 'target', 'sum'].every((part) => (reading[part] ?? flight[part]) === flight[part]),
    );
  const pictures = finish(explain(puzzle)).steps.filter(({ because }) => because.readings);
  const misleads = ({ because: { readings } }) => {
    const standing = readings.filter(({ refuted }) => !refuted);
    return (
      readings.some((own) => own.refuted && isTrue(own)) || (standing.length > 0 && !standing.some(isTrue))
    );
  };
  expect(pictures.length).toBeGreaterThan(5);
  expect(pictures.filter(misleads).map(({ text }) => text)).toEqual([]);
});
