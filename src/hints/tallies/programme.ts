// A small linear programme, which says which of some inequalities contradict each other.
import { range } from '../../util/lists';

/** The variables, each times its weight, add up to `least` or more. */
export interface Inequality {
  variables: readonly number[];
  weights: readonly number[];
  least: number;
  /** How much it adds to a contradiction's length. */
  cost: number;
}

/** An inequality, and how much of it a contradiction takes. */
export interface Share<Row> {
  row: Row;
  share: number;
}

const TINY = 1e-7;
const NUDGE = 1e-6;
/** The price of moving a variable. No two have quite the same, so that pivots are seldom tied and do not go round. */
const nudgeOf = (variable: number): number => NUDGE * (1 + ((variable * 37) % 167) / 167);
const MOST_PIVOTS = 1000;

/** Four at a time, which takes a quarter off a pivot, so `count` must be a multiple of four. */
function addTimes(
  to: Float64Array,
  at: number,
  from: Float64Array,
  start: number,
  times: number,
  count: number,
): void {
  for (let i = 0; i < count; i += 4) {
    to[at + i] += times * from[start + i];
    to[at + i + 1] += times * from[start + i + 1];
    to[at + i + 2] += times * from[start + i + 2];
    to[at + i + 3] += times * from[start + i + 3];
  }
}

/**
 * Every inequality is eased by its cost times one _ease_, which the dual simplex method makes as small as it can. If that
 * is above zero, the dual values weigh the inequalities into the contradiction with the widest gap for its cost.
 *
 * After the ease, it keeps the variables as near as it can to a centre. From one that keeps all but one inequality, few
 * variables have to move, and that takes a tenth of the pivots.
 */
export class Programme<Row extends Inequality> {
  /** The variables, as the last solve left them. */
  readonly values: Float64Array;
  /** Multiplications so far. */
  work = 0;
  private readonly centre: Float64Array;
  /** How far each variable is from the centre, and last the ease, which is never below zero. */
  private readonly point: Float64Array;
  /** By slot, what holds exactly: an inequality, or the number of a part of the point that is zero. */
  private readonly tight: (Row | number)[];
  /** By part of the point: the slot that holds it at zero, or -1 if it is free. */
  private readonly slots: Int32Array;
  private readonly free: number[] = [];
  /** By free part: 1 or -1, for the side of zero that it is priced on. */
  private readonly sides: Float64Array;
  /** By free part: how it moves as each slot alone is raised by one. Few are free, so this is most of the saving. */
  private readonly moves: Float64Array;
  /** By slot: the price of raising it; and that with the price of lowering it, which only a variable can be. */
  private readonly duals: Float64Array;
  private readonly spans: Float64Array;
  /** Scratch: how the entering row changes with each slot. */
  private readonly rates: Float64Array;

  /** `more` is asked for further inequalities whenever the values keep all the others. */
  constructor(
    centre: readonly number[],
    private readonly rows: readonly Row[],
    private readonly more: (programme: Programme<Row>) => Row[],
  ) {
    const width = centre.length + 1;
    this.rates = new Float64Array(4 * Math.ceil(width / 4));
    this.moves = new Float64Array(width * this.rates.length);
    [this.point, this.sides, this.duals, this.spans] = range(4).map(() => new Float64Array(width));
    [this.centre, this.values] = [Float64Array.from(centre), Float64Array.from(centre)];
    this.slots = new Int32Array(width);
    this.tight = range(width);
  }

  /** Takes the values for the centre. */
  settle(): void {
    this.centre.set(this.values);
  }

  get ease(): number {
    return this.point[this.values.length];
  }

  /** How far the values fall short of it, eased. */
  private shortfall({ variables, weights, least, cost }: Inequality): number {
    const { values } = this;
    let left = least - cost * this.ease;
    for (let i = 0; i < variables.length; i++) left -= weights[i] * values[variables[i]];
    return left;
  }

  private spanOf(part: number): number {
    return part < this.values.length ? 2 * nudgeOf(part) : Infinity;
  }

  private addRates(part: number, weight: number): void {
    const { rates, moves } = this;
    if (this.slots[part] >= 0) return void (rates[this.slots[part]] += weight);
    addTimes(rates, 0, moves, part * rates.length, weight, rates.length);
    this.work += rates.length;
  }

  private findRates(entering: Row | number): void {
    this.rates.fill(0);
    if (typeof entering === 'number') return this.addRates(entering, this.sides[entering]);
    const { variables, weights, cost } = entering;
    this.addRates(this.values.length, cost);
    for (let i = 0; i < variables.length; i++) this.addRates(variables[i], weights[i]);
  }

  /** Makes a row tight in place of another, or a part of the point zero. Where it is cheaper, the part changes sides. */
  private pivot(entering: Row | number): boolean {
    const { duals, spans, rates, sides } = this;
    const isPart = typeof entering === 'number';
    this.findRates(entering);
    const span = isPart ? this.spanOf(entering) : Infinity;
    let price = span;
    let out = -1;
    for (let slot = 0; slot < duals.length; slot++) {
      const size = Math.abs(rates[slot]);
      const dual = rates[slot] > 0 ? duals[slot] : spans[slot] - duals[slot];
      if (size <= TINY || dual >= price * size) continue;
      price = dual / size;
      out = slot;
    }
    if (price === Infinity) return false;
    for (let slot = 0; slot < duals.length; slot++) {
      const left = duals[slot] - rates[slot] * price;
      duals[slot] = left < 0 ? 0 : left > spans[slot] ? spans[slot] : left;
    }
    this.work += 3 * rates.length;
    if (out < 0) sides[entering as number] *= -1;
    else {
      duals[out] = isPart && sides[entering] < 0 ? span - price : price;
      spans[out] = span;
      this.tighten(entering, out);
    }
    return true;
  }

  /** Puts what enters in the slot, and moves the point until it holds exactly. */
  private tighten(entering: Row | number, out: number): void {
    const { moves, rates, point, values, centre, free, sides } = this;
    const isPart = typeof entering === 'number';
    const side = isPart ? sides[entering] : 1;
    const shortfall = isPart ? -side * point[entering] : this.shortfall(entering);
    const leaving = this.tight[out];
    const width = rates.length;
    if (typeof leaving === 'number') {
      moves.fill(0, leaving * width, (leaving + 1) * width)[leaving * width + out] = 1;
      this.slots[leaving] = -1;
      sides[leaving] = Math.sign(rates[out]);
      free.push(leaving);
    }
    const scale = 1 / rates[out];
    for (let n = 0; n < free.length; n++) {
      const part = free[n];
      const at = part * width;
      if (Math.abs(moves[at + out]) < TINY * NUDGE) continue;
      const own = moves[at + out] * scale;
      addTimes(moves, at, rates, 0, -own, width);
      moves[at + out] = side * own;
      point[part] += shortfall * own;
      if (part < values.length) values[part] = centre[part] + point[part];
      this.work += width;
    }
    this.tight[out] = entering;
    if (isPart) {
      point[entering] = 0;
      this.slots[entering] = out;
      free.splice(free.indexOf(entering), 1);
    }
  }

  /** What is broken worst, of the parts of the point and the rows. Rows that are no longer broken leave the list. */
  private worstOf(rows: Row[]): Row | number | undefined {
    let worst: Row | number | undefined;
    let distance = TINY * TINY;
    for (const part of this.free) {
      const value = this.sides[part] * this.point[part];
      if (value >= 0 || value * value <= distance) continue;
      worst = part;
      distance = value * value;
    }
    this.work += 6 * rows.length;
    for (let i = rows.length - 1; i >= 0; i--) {
      const row = rows[i];
      const shortfall = this.shortfall(row);
      if (shortfall < TINY) {
        rows[i] = rows[rows.length - 1];
        rows.pop();
      }
      if (shortfall < TINY || shortfall * shortfall <= distance * row.variables.length) continue;
      worst = row;
      distance = (shortfall * shortfall) / row.variables.length;
    }
    return worst;
  }

  private reset(): void {
    const { point, duals, spans, tight, slots } = this;
    point.fill(0);
    this.values.set(this.centre);
    this.free.length = 0;
    for (let part = 0; part < point.length; part++) {
      tight[part] = slots[part] = part;
      duals[part] = part < point.length - 1 ? nudgeOf(part) : 1;
      spans[part] = this.spanOf(part);
    }
  }

  /** With these rows as well: those that contradict each other; none if they can all hold; or nothing if it gives up. */
  solve(supposed: readonly Row[]): Share<Row>[] | undefined {
    const { duals, tight } = this;
    this.reset();
    const rows = [...supposed, ...this.rows];
    const broken = [...supposed];
    for (let pivots = 0; pivots < MOST_PIVOTS; pivots++) {
      const worst = this.worstOf(broken);
      if (worst !== undefined) {
        if (this.pivot(worst)) continue;
        return undefined;
      }
      // The rest are looked at only once those have been mended.
      broken.length = 0;
      for (let i = 0; i < rows.length; i++) if (this.shortfall(rows[i]) > 10 * TINY) broken.push(rows[i]);
      this.work += 6 * rows.length;
      if (broken.length) continue;
      broken.push(...this.more(this));
      rows.push(...broken);
      if (broken.length) continue;
      if (this.ease < 1000 * TINY) return [];
      return tight.flatMap((row, slot) =>
        typeof row !== 'number' && duals[slot] > 1000 * NUDGE ? { row, share: duals[slot] } : [],
      );
    }
    return undefined;
  }
}
