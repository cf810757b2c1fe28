import { cellName, type Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE } from '../../grid/digits';
import { range } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import { seated } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { cellsIn, type Conclusion } from '../knowledge/statement';
import { digitsLeft, placesLeft } from '../proof/candidates';
import { eliminating, type Deduction, type Wording } from '../proof/deduction';
import { about, aboutCell, changesLine, changesText, follows, impossible, suppose } from '../proof/lines';
import { aDigit, cellsText } from '../proof/phrases';
import { LOGIC, SIGHT } from '../proof/step';
import { digitAt, houseAt } from './singles';
import { findSubset } from './subsets';

const fish = (size: number, technique: string, name: string, idea: string): Deduction => ({
  technique,
  name,
  idea,
  level: 'hard',
  isPattern: true,
  sites: (k) => 2 * k.slots,
  at(k, site) {
    const digit = digitAt(k, site);
    const [along, across] = houseAt(k, site) ? ['column', 'row'] : ['row', 'column'];
    const { houses } = k.houseMap;
    const lines = range(houses.length).filter((index) => houses[index].line === along && houses[index].full);
    const found = findSubset(
      lines.map((line) => k.seatsFor(line, digit)),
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
    const names = (group: typeof bases) => allOf(group.map((house) => house.name()));
    return {
      conclusions,
      tell: (kept) =>
        about(
          `where ${digit} can go in ${names(bases)}`,
          { cells: bases.flatMap(({ cells }) => cells) },
          `In ${names(bases)}, the ${digit} can only go in ${names(covers)}. That uses up the ${digit}s of those ${across}s, so ${changesText(k, kept)}.`,
          [
            ...bases.map((base) => placesLeft(k, houses.indexOf(base), digit)),
            changesLine(k, kept, SIGHT, `those are the ${digit}s of ${names(covers)}, so`),
          ],
        ),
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

function tellWing(k: Knowledge, pivot: Cell, wings: Cell[], conclusions: readonly Conclusion[]): Wording {
  const own = k.candidates[pivot];
  const shared = k.candidates[wings[0]] & ~own;
  const [digit] = digitsOf(shared);
  const name = (cell: Cell) => cellName(k.board, cell);
  const either = wings.map(
    (wing) => `${digitsOf(k.candidates[wing] & own)[0]} makes ${name(wing)} ${aDigit(digit)}`,
  );
  const losers = cellsIn(conclusions);
  const seeBoth = `${cellsText(k, losers)} ${plural(losers.length, 'sees', 'see')} both`;
  const text = `${name(pivot)} is ${oneOf(digitsOf(own))}: ${either.join(', and ')}. ${seeBoth}, and so cannot be ${digit}.`;
  return aboutCell(k, pivot, text, [
    ...[pivot, ...wings].map((cell) => digitsLeft(k, cell)),
    suppose(k, { type: 'nowhere', cells: wings, digits: shared }, [
      ...wings.map((cell) => follows(k, { type: 'digit', cell, among: k.candidates[cell] & own }, LOGIC)),
      impossible(SIGHT, `${name(pivot)} sees both, and has no digit left`, { cells: [pivot, ...wings] }),
    ]),
    changesLine(k, conclusions, SIGHT, `one of the two is ${digit}, and ${seeBoth}, so`),
  ]);
}

export const yWing: Deduction = {
  technique: 'y-wing',
  name: 'Y-wing',
  level: 'hard',
  idea: 'When each of a cell’s two digits forces the same third digit into another cell, whatever sees both of those cells cannot hold it.',
  sites: (k) => k.digits.length,
  at(k, pivot, wanted) {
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
        if (conclusions.some(wanted))
          return { conclusions, tell: (kept) => tellWing(k, pivot, [a, b], kept) };
      }
    return undefined;
  },
};
