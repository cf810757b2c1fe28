// What follows from several of a cell's ties at once.
import type { Pair } from '../../constraints/constraint';
import { cellName, type Cell } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE, type Digit, type DigitSet } from '../../grid/digits';
import { groupHolding } from '../../puzzle/sight';
import { range, unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { allOf, capital } from '../../util/words';
import { seated } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { eachDigit, perCells, perHouse } from '../knowledge/scopes';
import { placing, type Conclusion } from '../knowledge/statement';
import { placesLeft } from '../proof/candidates';
import { eliminating, wantedOut, type Deduction, type Finding } from '../proof/deduction';
import {
  aboutCell,
  aboutHouse,
  changesLine,
  changesText,
  follows,
  impossible,
  suppose,
} from '../proof/lines';
import { aDigit, anyCell, anyDigit, cellsText, everyDigit } from '../proof/phrases';
import { LOGIC, SIGHT, type ProofLine } from '../proof/step';
import { digitAt, houseAt, houseDigits } from '../sudoku/singles';
import { partnerDigits } from './direct';
import { cited, sitesOfType, type Site } from './sites';
import { seeingGroups } from './sum-bounds';

/** A pair constraint, seen from one of its cells. */
interface Tie {
  site: Site<Pair>;
  side: number;
  other: Cell;
}

const pairSites = sitesOfType('pair');

/** By cell. */
const tiesAmong = remembered((pairs: Tie['site'][]) => {
  const ties: Tie[][] = [];
  for (const site of pairs)
    site.constraint.cells.forEach((cell, side) =>
      (ties[cell] ??= []).push({ site, side, other: site.constraint.cells[1 - side] }),
    );
  return ties;
});

const tiesOf = (k: Knowledge, cell: Cell): Tie[] => tiesAmong(pairSites(k))[cell] ?? [];

const leftBy = (k: Knowledge, { site, side }: Tie, digit: Digit): DigitSet =>
  partnerDigits(k, site.constraint, side, bit(digit));

const hasClues = (k: Knowledge): boolean => k.constraints.length > 0;

/** Ties that would leave cells which see each other too few digits. */
function crowdedBy(k: Knowledge, ties: Tie[], digit: Digit): { ties: Tie[]; digits: DigitSet } | undefined {
  const left = ties.map((tie) => leftBy(k, tie, digit));
  for (const digits of left) {
    let count = 0;
    for (const other of left) if (!(other & ~digits)) count++;
    if (count <= SET_SIZE[digits]) continue;
    const within = range(ties.length).filter((i) => !(left[i] & ~digits));
    const crowd = seeingGroups(
      k.sight,
      ties.map(({ other }) => other),
      within,
    ).find((group) => group.length > SET_SIZE[digits]);
    if (digits && crowd) return { ties: crowd.slice(0, SET_SIZE[digits] + 1).map((i) => ties[i]), digits };
  }
  return undefined;
}

/** Two ties to one cell, such as a thermometer and the non-consecutive rule, that would leave it no digit. */
function emptiedBy(k: Knowledge, ties: Tie[], digit: Digit): { ties: Tie[]; digits: DigitSet } | undefined {
  for (const [i, tie] of ties.entries()) {
    const twin = ties.find(
      (own, j) => j > i && own.other === tie.other && !(leftBy(k, own, digit) & leftBy(k, tie, digit)),
    );
    if (twin && leftBy(k, tie, digit) && leftBy(k, twin, digit)) return { ties: [tie, twin], digits: 0 };
  }
  return undefined;
}

export const sharedPartner: Deduction = {
  technique: 'clue-neighbours',
  name: 'Neighbours that would clash',
  level: 'medium',
  idea: 'A digit goes if it would force the same digit on two neighbours that see each other, as a 4 or 6 does in the middle of a whisper; or if two clues would ask different digits of one neighbour.',
  sites: (k) => (hasClues(k) ? k.digits.length : 0),
  scope: perCells((k, cell) => [cell, ...tiesOf(k, cell).map(({ other }) => other)]),
  at(k, cell, wanted) {
    const ties = k.digits[cell] ? [] : tiesOf(k, cell).filter(({ other }) => !k.digits[other]);
    if (ties.length < 2) return undefined;
    k.work.spent += ties.length * SET_SIZE[k.candidates[cell]];
    for (const digit of digitsOf(wantedOut(k, cell, wanted))) {
      const crowd = crowdedBy(k, ties, digit) ?? emptiedBy(k, ties, digit);
      if (!crowd) continue;
      const tell = (conclusions: readonly Conclusion[]) => {
        const others = unique(crowd.ties.map(({ other }) => other));
        const forced = crowd.ties.map((tie) => {
          const among = leftBy(k, tie, digit);
          const text = `${tie.site.text()}, so ${cellName(k.board, tie.other)} is ${anyDigit(among)}`;
          return follows(k, { type: 'digit', cell: tie.other, among }, tie.site.ground, { text });
        });
        const clash = crowd.digits
          ? `${cellsText(k, others)}, which see each other, only ${everyDigit(crowd.digits)}`
          : `${cellsText(k, others)} no digit that keeps both ${allOf(crowd.ties.map(({ site }) => site.name()))}`;
        return aboutCell(
          k,
          cell,
          `${aDigit(digit)} in ${cellName(k.board, cell)} would leave ${clash}. So ${changesText(k, conclusions)}.`,
          [
            ...cited(k, others),
            suppose(k, placing(cell, digit), [
              ...forced,
              impossible({ rule: 'house', cells: others }, `that leaves ${clash}`, { cells: others }),
            ]),
            changesLine(k, conclusions, LOGIC),
          ],
        );
      };
      return { conclusions: eliminating(k, [cell], bit(digit)), tell, thought: `${cell}` };
    }
    return undefined;
  },
};

/** The most places of a digit that a player holds against one cell. */
const MOST_PLACES = 4;

/** How `own` in `cell` would keep `digit` out of `place`: by sight, by a tie, or not at all. */
function clashOf(
  k: Knowledge,
  cell: Cell,
  own: Digit,
  place: Cell,
  digit: Digit,
): Tie | 'sight' | 'same cell' | undefined {
  if (cell === place) return own === digit ? undefined : 'same cell';
  if (own === digit && k.sight.isPeer[cell][place]) return 'sight';
  return tiesOf(k, cell).find((tie) => tie.other === place && !has(leftBy(k, tie, own), digit));
}

/** The digits of `cell` for which there is a `clashOf`. The ties are those of the place. */
function keepingOut(k: Knowledge, cell: Cell, place: Cell, ties: readonly Tie[], digit: Digit): DigitSet {
  if (cell === place) return ~bit(digit);
  let digits = k.sight.isPeer[cell][place] ? bit(digit) : 0;
  for (const tie of ties) if (tie.other === cell) digits |= ~leftBy(k, tie, digit);
  return digits;
}

function blocking(k: Knowledge, site: number, places: Cell[], cell: Cell, own: Digit): Finding {
  const digit = digitAt(k, site);
  const house = k.houseMap.houses[houseAt(k, site)];
  const lineFor = (place: Cell): ProofLine[] => {
    const clash = clashOf(k, cell, own, place, digit);
    if (!clash || clash === 'same cell') return [];
    const cause =
      clash === 'sight'
        ? `it sees ${cellName(k.board, place)}, by ${groupHolding(k.sight, cell, place)?.name()}`
        : clash.site.text();
    const text = `${cause}, so ${cellName(k.board, place)} is not ${digit}`;
    return [
      follows(
        k,
        { type: 'nowhere', cells: [place], digits: bit(digit) },
        clash === 'sight' ? SIGHT : clash.site.ground,
        { text },
      ),
    ];
  };
  const tell = (conclusions: readonly Conclusion[]) =>
    aboutHouse(
      house,
      `In ${house.name()}, the ${digit} can only go in ${anyCell(k, places)}. ${capital(aDigit(own))} in ${cellName(k.board, cell)} would rule out each, so ${changesText(k, conclusions)}.`,
      [
        placesLeft(k, houseAt(k, site), digit),
        suppose(k, { type: 'digit', cell, among: bit(own) }, [
          ...places.flatMap(lineFor),
          impossible(LOGIC, `that leaves ${house.name()} no place for the ${digit}`, { cells: places }),
        ]),
        changesLine(k, conclusions, LOGIC),
      ],
    );
  return { conclusions: eliminating(k, [cell], bit(own)), tell, thought: `${cell} ${places.join()}` };
}

export const blockedPlaces: Deduction = {
  technique: 'blocked-places',
  name: 'Every place blocked',
  level: 'medium',
  idea: 'A digit goes if, by a knight’s move, a dot or any other clue, it would rule out every place that a row, column or box has for some digit.',
  sites: (k) => (hasClues(k) ? houseDigits(k) : 0),
  scope: perHouse(eachDigit),
  at(k, site, wanted) {
    const house = k.houseMap.houses[houseAt(k, site)];
    const count = SET_SIZE[k.places[site]];
    if (!house.full || count < 2 || count > MOST_PLACES) return undefined;
    const places = seated(house, k.places[site]);
    const digit = digitAt(k, site);
    const ties = places.map((place) => tiesOf(k, place));
    for (const cell of [places[0]].concat(
      k.sight.peers[places[0]].filter((peer) => has(k.candidates[peer], digit)),
      ties[0].map(({ other }) => other),
    )) {
      let blockers = k.digits[cell] ? 0 : k.candidates[cell];
      for (let i = 0; i < count && blockers; i++) blockers &= keepingOut(k, cell, places[i], ties[i], digit);
      blockers &&= blockers & wantedOut(k, cell, wanted);
      if (blockers) return blocking(k, site, places, cell, digitsOf(blockers)[0]);
    }
    return undefined;
  },
};
