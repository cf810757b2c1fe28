import { expect, test } from 'vitest';
import { range } from '../../src/util/lists';
import { GLYPH, marksOf } from './marks';

const first = (count) => (1 << count) - 1;
const centreOf = (count, caption = {}) => marksOf(0, first(count), caption);

test('centre marks take a second line rather than shrink out of sight', () => {
  expect(centreOf(6).map(({ text }) => text)).toEqual(['123456']);
  expect(centreOf(9).map(({ text }) => text)).toEqual(['12345', '6789']);
  for (const count of range(9)) expect(centreOf(count + 1)[0].size).toBeGreaterThanOrEqual(13);
});

test('marks keep clear of each other, of the small print and of badges', () => {
  const boxOf = ({ text, size, x, y }) => {
    const [across, down] = [(text.length * size * GLYPH.width) / 2, (size * GLYPH.height) / 2];
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  };
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const header = { left: 0, right: 64, top: 0, bottom: 15.5 };
  const footer = { left: 0, right: 64, top: 50.5, bottom: 64 };
  const badge = { left: 48, right: 62, top: 29.5, bottom: 34.5 };
  for (const [caption, taken] of [
    [{}, []],
    [{ name: 'A', label: '6-109' }, [header]],
    [{ footer: '=17' }, [footer]],
    [{ name: 'A', count: '1/4', footer: '9 left' }, [header, footer]],
    [{ badged: true }, [badge]],
  ])
    for (const corners of range(7))
      for (const centres of range(10)) {
        const boxes = [...marksOf(first(corners), first(centres), caption).map(boxOf), ...taken];
        const clashes = boxes.filter((box, n) => boxes.slice(n + 1).some((other) => meet(box, other)));
        expect({ caption, corners, centres, clashes }).toMatchObject({ clashes: [] });
      }
});
