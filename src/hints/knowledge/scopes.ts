import type { Cell } from '../../grid/board';
import type { Knowledge } from './knowledge';

/** What a finder reads, in numbered parts. Where a part has not changed, the finder has nothing new to find. */
export interface Scope {
  /** How many of the finder's sites, in a row, read each part. */
  sites: (k: Knowledge) => number;
  /** The version at which a part last changed. */
  versionOf(k: Knowledge, part: number): number;
}

/** More than any finder has, and still a small integer. */
const ALL_SITES = 1 << 20;

export const WHOLE_BOARD: Scope = { sites: () => ALL_SITES, versionOf: (k) => k.versions.board };

export const ARROWS: Scope = { sites: () => ALL_SITES, versionOf: (k) => k.versions.arrows };

export const ARROWS_AND_SUMS: Scope = {
  sites: () => ALL_SITES,
  versionOf: ({ versions }) => Math.max(versions.arrows, versions.sums),
};

/** A site for each slot of a digit. */
export const eachDigit = (k: Knowledge): number => k.slots;

export const perHouse = (sites: Scope['sites'] = () => 1): Scope => ({
  sites,
  versionOf: (k, house) => k.versions.houses[house],
});

export const perCage = (sites: Scope['sites'] = () => 1): Scope => ({
  sites,
  versionOf: (k, id) => k.versions.cages[id],
});

/** One site to a part, which reads the cells that `cellsOf` gives. */
export const perCells = (cellsOf: (k: Knowledge, site: number) => readonly Cell[]): Scope => ({
  sites: () => 1,
  versionOf(k, site) {
    let version = 1;
    for (const cell of cellsOf(k, site)) version = Math.max(version, k.versions.cells[cell]);
    return version;
  },
});
