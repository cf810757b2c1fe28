import fc from 'fast-check';
import lz from 'lz-string';
import { describe, expect, test, vi } from 'vitest';
import { casePuzzle } from '../../testing/case-puzzle';
import { readPuzzle } from '../read';
import { writePuzzle } from '../write';
import { unpackedLength } from '../common/compression';

const puzzle = casePuzzle('mixed-01.rules.md');
const payloadOf = (format) => /N4.*/.exec(writePuzzle(puzzle, format))[0];
const fpuz = payloadOf('fpuzzles');
const scl = payloadOf('sudokupad');
const link = `https://www.f-puzzles.com/?load=${fpuz}`;
const share = `https://example.org/games/#/p/${writePuzzle(puzzle, 'share')}`;
const wrapped = (text, between) => text.match(/.{1,25}/g).join(between);

test.each([
  ['without www', `f-puzzles.com/?load=${fpuz}&x=1`],
  ['fpuzzles', `https://sudokupad.app/fpuzzles${fpuz}?setting-nogrid=1`],
  ['fpuz', `https://beta.sudokupad.app/sudoku/fpuz${fpuz}`],
  ['ctc', `https://app.crackingthecryptic.com/?puzzleid=ctc${scl}`],
  ['a bare id', `scl${scl}`],
  ['a bare payload', fpuz.replace(/=+$/, '')],
  ['escaped', `https://sudokupad.app/scl${encodeURIComponent(scl)}`],
  ['escaped twice', `https://sudokupad.app/scl${encodeURIComponent(encodeURIComponent(scl))}`],
  ['with + turned into spaces', link.replaceAll('+', ' ')],
  ['with those spaces escaped', link.replaceAll('+', '%20')],
  ['wrapped', wrapped(link, '\r\n')],
  ['wrapped, with + turned into spaces', wrapped(link.replaceAll('+', ' '), '\n')],
  ['wrapped and indented', wrapped(link, ' \n    ')],
  ['quoted in a message', `> Try this:\n> ${wrapped(link, '\n> ')}\n\nHave fun!`],
  ['in Markdown', `[Play](${link}).`],
  ['as JSON', JSON.stringify(JSON.parse(lz.decompressFromBase64(fpuz)), null, 2)],
  ['of ours', share],
  ['of ours, wrapped', `<${wrapped(share, '\n  ')}>`],
  ['of ours, as a payload', share.split('/').at(-1)],
])('opens a link: %s', (_, text) => {
  expect(readPuzzle(text).puzzle).toEqual(puzzle);
});

test('mends a link whose // was collapsed', () => {
  const payloads = fc
    .sample(fc.string({ unit: 'binary', minLength: 200 }), { seed: 1, numRuns: 50 })
    .map((id) => lz.compressToBase64(JSON.stringify({ id, cells: [[{ value: 1 }]] })));
  const collapsed = payloads.find((payload) => payload.includes('//')).replace('//', '/');
  expect(readPuzzle(`https://sudokupad.app/scl${collapsed}`).puzzle.givens).toEqual([1]);
});

test.each([
  'https://sudokupad.app/9271gm2xbx',
  'https://sudokupad.app/someone/a-puzzle?setting-nogrid=1',
  'https://sudokupad.app/scl3x9k2',
  'https://app.crackingthecryptic.com/sudoku/Qh7QjthLmb',
  'https://tinyurl.com/abcdefgh',
  'https://f-puzzles.com/?id=abcdefgh',
])('%s is a short link', (text) => {
  expect(() => readPuzzle(text)).toThrow(/short link.*long link/);
});

test.each([link, share, `https://sudokupad.app/scl${scl}`])('a link that is cut off says so', (text) => {
  for (const kept of [60, 200, text.length - 9])
    expect(() => readPuzzle(text.slice(0, kept))).toThrow('cut off');
});

test('says which links it cannot read', () => {
  expect(() => readPuzzle(`https://sudokupad.app/scf${'a'.repeat(60)}`)).toThrow('"scf"');
  expect(() => readPuzzle(share.replace('/pc1', '/pc99'))).toThrow('newer version');
});

describe('unpacking', () => {
  test('knows the length without unpacking', () => {
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom('a', 'b'), size: 'large' }),
    );
    fc.assert(
      fc.property(texts, (text) => unpackedLength(lz.compressToBase64(text)) === text.length),
      { seed: 1, numRuns: 500 },
    );
  });

  test('refuses a bomb without unpacking it', () => {
    // One letter, then each phrase the one before and a letter more: 5 GB in all.
    const bits = (value, width) => [...value.toString(2).padStart(width, '0')].reverse().join('');
    const phrases = Array.from({ length: 100_000 }, (_, i) => bits(i + 4, (i + 4).toString(2).length));
    const stream = bits(0, 2) + bits(97, 8) + phrases.join('') + bits(2, 32);
    const bomb = Buffer.from(stream.match(/.{8}/g).map((byte) => parseInt(byte, 2))).toString('base64');
    const unpacking = vi.spyOn(lz, 'decompressFromBase64');
    expect(() => readPuzzle(`https://f-puzzles.com/?load=${bomb}`)).toThrow('more than 2 MB');
    expect(unpacking).not.toHaveBeenCalled();
  });
});

describe('our own link', () => {
  test('is safe in an address', () => {
    expect(writePuzzle(puzzle, 'share')).toMatch(/^pc1[\w-]+[a-z\d]$/i);
  });

  test('of the first release still opens', () => {
    expect(
      readPuzzle(
        '#/p/pc1N4IgLiBcDaICoEswBsCmIA0IDKqxlQCdMQAFQgewGd0tsKBXQgY3QF0sAjKaAJgwDMGaAEYM_AKwdo0AAyC200eMUcQAcyghZE2XtkliMUAGstJhMjTEszHvJFqqUAGxYjYQg1QBfDKa0qAAsAQwAHVGcsADsofhA7GGVoABYOAHZFLAAzezY_AMgQMIR1VApY2x45YWl-ATS64Slhesa1XJg0n3ygA',
      ).puzzle,
    ).toEqual({
      title: 'Title',
      setter: 'Setter',
      prose: 'Prose',
      source: 'Source',
      board: { rows: 2, cols: 3, digits: [1, 2, 5], regions: [[0, 3]], houses: [] },
      givens: [0, 5, 0, 0, 0, 0],
      rules: [
        { kind: 'killer', cells: [0, 1], sum: 6, repeats: true },
        { kind: 'shapes', size: 2, cages: [{ clue: 1, known: [1, 4], sum: 7 }], free: [0] },
        {
          kind: 'pigeon',
          cages: [
            { clue: 0, known: [0], label: { cages: 2, total: 34 } },
            { clue: 2, known: [2, 5], label: { cages: 2, total: 34 } },
          ],
          free: [4],
        },
        { kind: 'extra-region', cells: [1, 2] },
      ],
    });
  });
});

test('the address of a page is told from a link', () => {
  expect(() => readPuzzle('https://example.org/puzzles?id=84')).toThrow('If its page has');
});
