// The limits of houses, clues and cells, as the rows of a linear programme.
import { cellsOf, MAX_SIDE, type Cell } from '../../grid/board';
import { digitsOf } from '../../grid/digits';
import { ascending, range, total } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { fullHouses } from '../ways/houses';
import {
  floorOf,
  housePart,
  leastOf,
  leastSeeing,
  limitOf,
  scoreOf,
  seeingPart,
  statedParts,
  type Counted,
  type Part,
} from './parts';
import type { Inequality, Programme } from './programme';
import type { Term } from './tally';

/** A part's limit, or else one cell's. A class, so that the programme's loops meet one shape. */
export class Row implements Inequality {
  constructor(
    readonly variables: readonly number[],
    readonly weights: readonly number[],
    readonly least: number,
    readonly cost: number,
    readonly term?: Term,
  ) {}
}

/** As `lengthOf` has them. */
const COSTS = { cell: 0.25, house: 0.5, other: 1 };
/** Of a limit that has to be worked out, on so many cells. */
const costOf = (cells: number): number => COSTS.other + cells / 50;
/** The most cells that are limited for seeing each other. More are a house less the rest. */
const MOST_SEEING = 6;
export const SLIGHT = 1e-4;

/** One for the sign and one for each variable. Should two sets have one XOR, a broken limit may be missed, but no false one is made. */
const CODES = Int32Array.from(range(1 + MAX_SIDE ** 2), (i) => {
  const mixed = Math.imul(i + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
});

/** The rows for one way of scoring the digits, on one board. */
export class Rows {
  /** The cells whose score is still open, which are the variables. */
  readonly cells: Cell[];
  /** By cell, or -1. */
  private readonly variableOf: number[];
  /** Lists of variables that all see each other, each in the order of the values that they last had. */
  private readonly groups: number[][];
  private readonly rising: number[];
  /** By their code: the least that some variables which see each other add up to. Few of these limits are ever broken. */
  private readonly seeingLimits = new Map<number, number>();

  constructor(
    private readonly k: Knowledge,
    private readonly counted: Counted,
  ) {
    this.cells = cellsOf(k.board).filter((cell) => this.least(cell, 1) < -this.least(cell, -1));
    this.variableOf = k.digits.map(() => -1);
    this.cells.forEach((cell, variable) => (this.variableOf[cell] = variable));
    this.groups = (counted ? [] : k.sight.groups)
      .map(({ cells }) => cells.map((cell) => this.variableOf[cell]).filter((variable) => variable >= 0))
      .filter(({ length }) => length > 1);
    this.rising = range(this.cells.length);
  }

  private least(cell: Cell, weight: number): number {
    return leastOf(this.counted, this.k.candidates[cell], weight);
  }

  /** What each variable's digits score on average, which is not far from keeping the houses. */
  means(): number[] {
    return this.cells.map((cell) => {
      const digits = digitsOf(this.k.candidates[cell]);
      return total(digits.map((digit) => scoreOf(this.counted, digit))) / digits.length;
    });
  }

  /** Each cell's lower limit, or with a `sign` of -1, its upper one. */
  ofCells(sign: number): Row[] {
    return this.cells.map((cell, i) => new Row([i], [sign], this.least(cell, sign), COSTS.cell));
  }

  /** Nothing where the cells' own limits say as much. */
  private rowOf(part: Part, sign: number): Row | undefined {
    const limit = limitOf(this.k, part, this.counted, sign);
    if (!Number.isFinite(limit) || limit <= floorOf(this.k, part, this.counted, sign)) return undefined;
    const variables: number[] = [];
    const weights: number[] = [];
    let least = limit;
    for (let i = 0; i < part.cells.length; i++) {
      const variable = this.variableOf[part.cells[i]];
      if (variable < 0) least -= this.least(part.cells[i], sign * part.weights[i]);
      else {
        variables.push(variable);
        weights.push(sign * part.weights[i]);
      }
    }
    const cost = part.house ? COSTS.house : part.isStated ? COSTS.other : costOf(variables.length);
    return new Row(variables, weights, least, cost, { part, times: sign });
  }

  private rowsOf(parts: readonly Part[]): Row[] {
    const rows: Row[] = [];
    for (const part of parts)
      for (let sign = 1; sign >= -1; sign -= 2) {
        const row = this.rowOf(part, sign);
        if (row) rows.push(row);
      }
    return rows;
  }

  ofHouses(): Row[] {
    return this.rowsOf(fullHouses(this.k.problem).map(housePart));
  }

  /** What the clues state, and those limits of the `asked` parts that take more than that their cells see each other. */
  ofClues(asked: readonly Part[]): Row[] {
    const { k, counted } = this;
    // Nobody adds an arrow's circle to its shaft.
    const isOneSided = ({ cells, clue }: Part) =>
      clue!
        .demands(k)!
        .every(
          (own) =>
            own.type !== 'sum' ||
            new Set(cells.map((cell) => Math.sign(own.weights[own.cells.indexOf(cell)]))).size === 1,
        );
    function needsClue({ part, times }: Term): boolean {
      const { cells, weights } = part;
      const seeEachOther =
        !weights.includes(-1) && cells.every((a) => cells.every((b) => a === b || k.sight.isPeer[a][b]));
      return (
        !seeEachOther || limitOf(k, part, counted, times) > limitOf(k, seeingPart(cells), counted, times)
      );
    }
    return [
      ...this.rowsOf(statedParts(k, counted)),
      ...this.rowsOf(counted ? asked : asked.filter(isOneSided)).filter(({ term }) => needsClue(term!)),
    ];
  }

  /** Variables that may see each other by way of a knight's move or a cage: from each of the first, all that fit in turn. */
  private looseGroups(inOrder: readonly number[]): number[][] {
    const { cells, k } = this;
    k.work.spent += (inOrder.length ** 2) >> 4;
    return inOrder.slice(0, inOrder.length >> 2).map((first) => {
      const group = [first];
      for (let i = 0; i < inOrder.length && group.length < MOST_SEEING; i++) {
        const sees = k.sight.isPeer[cells[inOrder[i]]];
        let seen = 0;
        while (seen < group.length && sees[cells[group[seen]]]) seen++;
        if (seen === group.length) group.push(inOrder[i]);
      }
      return group;
    });
  }

  /** Of the limits on the first few of a group, or with a `sign` of -1 the last few, adds the one that the values break worst. */
  private addWorst(rows: Row[], programme: Programme<Row>, group: readonly number[], sign: number): void {
    const { k, cells, seeingLimits } = this;
    const first = (size: number) => (sign > 0 ? group.slice(0, size) : group.slice(-size));
    let worst = 0;
    let most = SLIGHT;
    let sum = 0;
    let key = sign > 0 ? 0 : CODES[0];
    for (let size = 1; size <= Math.min(group.length, MOST_SEEING); size++) {
      const variable = group[sign > 0 ? size - 1 : group.length - size];
      key ^= CODES[1 + variable];
      sum += programme.values[variable];
      if (size < 2) continue;
      let least = seeingLimits.get(key);
      if (least === undefined) {
        k.work.spent += 5 * size;
        least = leastSeeing(
          first(size).map((own) => k.candidates[cells[own]]),
          undefined,
          sign,
        );
        seeingLimits.set(key, least);
      }
      const shortfall = least - sign * sum - programme.ease * costOf(size);
      if (shortfall <= most) continue;
      worst = size;
      most = shortfall;
    }
    k.work.spent += 10;
    const row = worst && this.rowOf(seeingPart(ascending(first(worst).map((own) => cells[own]))), sign);
    if (row) rows.push(row);
  }

  /** Limits that the values break, on cells that see each other. There are too many to list beforehand. */
  brokenBy(programme: Programme<Row>): Row[] {
    const broken: Row[] = [];
    for (const group of this.groups) {
      sortBy(group, programme.values);
      this.addWorst(broken, programme, group, 1);
      this.addWorst(broken, programme, group, -1);
    }
    if (broken.length || this.k.sight.groups.length === this.k.houseMap.houses.length) return broken;
    const rising = sortBy(this.rising, programme.values);
    for (const group of this.looseGroups(rising)) this.addWorst(broken, programme, group, 1);
    for (const group of this.looseGroups(rising.toReversed()))
      this.addWorst(broken, programme, group.reverse(), -1);
    return broken;
  }
}

/** In place, by insertion, since few have moved since the last time. */
function sortBy(variables: number[], values: Float64Array): number[] {
  for (let i = 1; i < variables.length; i++) {
    const own = variables[i];
    let at = i;
    for (; at && (values[variables[at - 1]] - values[own] || variables[at - 1] - own) > 0; at--)
      variables[at] = variables[at - 1];
    variables[at] = own;
  }
  return variables;
}
