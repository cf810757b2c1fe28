import { cellsIn, eliminating, type Deduction } from '../proof/deduction';
import { findSubset } from './find-subset';
import { seated } from '../knowledge/house-map';
import { aboutCell, aDigit, cellsText, houseText } from '../proof/phrases';
import { cellName } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE } from '../../grid/digits';
import { allOf, oneOf, plural } from '../../util/words';
import { digitAt, houseAt } from './singles';

const fish = (size: number, technique: string, name: string, idea: string): Deduction => ({
  technique,
  name,
  idea,
  level: 'hard',
  sites: () => 2 * 9,
  at(k, site) {
    const digit = digitAt(site);
    const [along, across] = houseAt(site) ? ['column', 'row'] : ['row', 'column'];
    const { houses } = k.houseMap;
    const lines = houses.flatMap((house, index) => (house.line === along && house.full ? [index] : []));
    const found = findSubset(
      lines.map((line) => k.places[line * 9 + digit - 1]),
      size,
    );
    if (!found) return undefined;
    const bases = lines.filter((_, i) => found.members & (1 << i)).map((line) => houses[line]);
    const corners = bases.flatMap((base) => seated(base, found.values));
    const covers = houses.filter(
      ({ line, cells }) => line === across && cells.some((cell) => corners.includes(cell)),
    );
    const rest = covers.flatMap(({ cells }) => cells).filter((cell) => !corners.includes(cell));
    const conclusions = eliminating(k, rest, bit(digit));
    // A board may declare a line twice, or leave one out.
    const covered = corners.every((cell) => covers.some(({ cells }) => cells.includes(cell)));
    if (new Set(corners).size < size * size || !covered || !conclusions.length) return undefined;
    const names = (group: typeof bases) => allOf(group.map((house) => houseText(k, house)));
    return {
      conclusions,
      tell: () => ({
        look: `Look at where ${digit} can go in ${names(bases)}.`,
        where: { cells: bases.flatMap(({ cells }) => cells), cages: [] },
        text: `In ${names(bases)}, the ${digit} can only go in ${names(covers)}. That uses up the ${digit}s of those ${across}s, so ${cellsText(k, cellsIn(conclusions))} cannot be ${digit}.`,
        because: { cells: corners.filter((cell) => has(k.candidates[cell], digit)), cages: [] },
      }),
    };
  },
});

export const xWing = fish(
  2,
  'x-wing',
  'X-wing',
  'When two rows can hold a digit only in the same two columns, no other row has it in those columns; and the same turned sideways.',
);

export const swordfish = fish(
  3,
  'swordfish',
  'Swordfish',
  'When three rows can hold a digit only in the same three columns, no other row has it in those columns; and the same turned sideways.',
);

export const yWing: Deduction = {
  technique: 'y-wing',
  name: 'Y-wing',
  level: 'hard',
  idea: 'When each of a cell’s two digits forces the same third digit into another cell, whatever sees both of those cells cannot hold it.',
  sites: (k) => k.digits.length,
  at(k, pivot) {
    const { candidates, sight } = k;
    const own = candidates[pivot];
    if (SET_SIZE[own] !== 2) return undefined;
    const wings = sight.peers[pivot].filter(
      (cell) => SET_SIZE[candidates[cell]] === 2 && SET_SIZE[candidates[cell] & own] === 1,
    );
    for (const a of wings)
      for (const b of wings) {
        if (a > b || (candidates[a] ^ candidates[b]) !== own) continue;
        const shared = candidates[a] & ~own;
        const conclusions = eliminating(
          k,
          sight.peers[a].filter((cell) => sight.isPeer[b][cell]),
          shared,
        );
        if (!conclusions.length) continue;
        const tell = () => {
          const [digit] = digitsOf(shared);
          const either = (wing: number) =>
            `${digitsOf(candidates[wing] & own)[0]} makes ${cellName(k.board, wing)} ${aDigit(digit)}`;
          const text = `${cellName(k.board, pivot)} is ${oneOf(digitsOf(own))}: ${either(a)}, and ${either(b)}. ${cellsText(k, cellsIn(conclusions))} ${plural(conclusions.length, 'sees', 'see')} both, and so cannot be ${digit}.`;
          return aboutCell(k, pivot, text, [a, b]);
        };
        return { conclusions, tell };
      }
    return undefined;
  },
};
