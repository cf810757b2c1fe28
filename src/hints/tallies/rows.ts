// The limits of houses, clues and cells, as the rows of a linear programme.
import { cellsOf, type Cell } from '../../grid/board';
import { range, total } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { fullHouses } from '../ways/houses';
import { housePart, leastOf, limitOf, seeingPart, statedParts, type Counted, type Part } from './parts';
import type { Inequality, Programme } from './programme';
import type { Term } from './tally';

/** A part's limit, or else one cell's. */
export interface Row extends Inequality {
  term: Term | undefined;
}

/** As `lengthOf` has them. */
const COSTS = { cell: 0.25, house: 0.5, other: 1 };
/** The most cells that are limited for seeing each other. More are a house less the rest. */
const MOST_SEEING = 6;
const SLIGHT = 1e-4;

/** The rows for one way of scoring the digits, on one board. */
export class Rows {
  /** The cells whose score is still open, which are the variables. */
  readonly cells: Cell[];
  private readonly variableOf: number[] = [];
  /** Lists of variables that all see each other, and by variable, the lists that have it. */
  private readonly groups: Cell[][];
  private readonly groupsOf: number[][];
  private readonly seeingRows = new Map<number, Row | undefined>();

  constructor(
    private readonly k: Knowledge,
    private readonly counted: Counted,
  ) {
    this.cells = cellsOf(k.board).filter((cell) => this.least(cell, 1) < -this.least(cell, -1));
    this.cells.forEach((cell, variable) => (this.variableOf[cell] = variable));
    this.groups = counted
      ? []
      : k.sight.groups.flatMap(({ cells }) => (cells.length > 2 ? [[...cells]] : []));
    this.groupsOf = this.cells.map((cell) =>
      range(this.groups.length).filter((i) => this.groups[i].includes(cell)),
    );
  }

  private least(cell: Cell, weight: number): number {
    return leastOf(this.counted, this.k.candidates[cell], weight);
  }

  /** Each cell's lower limit, or with a `sign` of -1, its upper one. */
  ofCells(sign: number): Row[] {
    return this.cells.map((cell, i) => ({
      variables: [i],
      weights: [sign],
      least: this.least(cell, sign),
      cost: COSTS.cell,
      term: undefined,
    }));
  }

  /** Nothing where the cells' own limits say as much. */
  private rowOf(part: Part, sign: number): Row | undefined {
    const limit = limitOf(this.k, part, this.counted, sign);
    const leasts = part.cells.map((cell, i) => this.least(cell, sign * part.weights[i]));
    if (!Number.isFinite(limit) || limit <= total(leasts)) return undefined;
    const open = range(leasts.length).filter((i) => part.cells[i] in this.variableOf);
    return {
      variables: open.map((i) => this.variableOf[part.cells[i]]),
      weights: open.map((i) => sign * part.weights[i]),
      least: limit - total(leasts.filter((_, i) => !open.includes(i))),
      cost: part.house ? COSTS.house : COSTS.other + (part.isStated ? 0 : open.length / 50),
      term: { part, times: sign },
    };
  }

  private rowsOf(parts: readonly Part[]): Row[] {
    return parts.flatMap((part) => [1, -1].flatMap((sign) => this.rowOf(part, sign) ?? []));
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

  /** Cells that may see each other by way of a knight's move or a cage: from each of the first, all that fit in turn. */
  private looseGroups(inOrder: readonly Cell[]): Cell[][] {
    const { sight, houseMap, work } = this.k;
    if (sight.groups.length === houseMap.houses.length) return [];
    work.spent += (inOrder.length ** 2) >> 4;
    return inOrder.slice(0, inOrder.length >> 2).map((first) => {
      const group = [first];
      for (const cell of inOrder) if (group.every((own) => sight.isPeer[own][cell])) group.push(cell);
      return group;
    });
  }

  /** Of the limits on the first few cells, which see each other, the one that the values break worst. */
  private worstRow(programme: Programme<Row>, inOrder: readonly Cell[], sign: number): Row[] {
    const cells: Cell[] = [];
    let worst: Row[] = [];
    let shortfall = SLIGHT;
    for (const cell of inOrder) {
      if (cells.length === MOST_SEEING) break;
      let at = cells.length;
      for (; at && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
      cells[at] = cell;
      if (cells.length < 2) continue;
      const key = sign * cells.reduce((number, own) => number * (this.k.digits.length + 1) + own + 1, 0);
      if (!this.seeingRows.has(key)) this.seeingRows.set(key, this.rowOf(seeingPart([...cells]), sign));
      const row = this.seeingRows.get(key);
      if (row && programme.shortfall(row) > shortfall) [worst, shortfall] = [[row], programme.shortfall(row)];
    }
    this.k.work.spent += 10 * cells.length;
    return worst;
  }

  /** Limits that the values break, on cells that see each other. There are too many to list beforehand. */
  brokenBy(programme: Programme<Row>): Row[] {
    const { values } = programme;
    const rising = range(values.length).sort((a, b) => values[a] - values[b]);
    const groups = this.groups.map((): Cell[] => []);
    for (const variable of rising)
      for (const group of this.groupsOf[variable]) groups[group].push(this.cells[variable]);
    const broken = groups.flatMap((cells) => [
      ...this.worstRow(programme, cells, 1),
      ...this.worstRow(programme, cells.reverse(), -1),
    ]);
    if (broken.length) return broken;
    const cells = rising.map((variable) => this.cells[variable]);
    return [1, -1].flatMap((sign) =>
      this.looseGroups(sign > 0 ? cells : cells.toReversed()).flatMap((group) =>
        this.worstRow(programme, group, sign),
      ),
    );
  }
}
