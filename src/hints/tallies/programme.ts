// A small linear programme, which says which of some inequalities contradict each other.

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
/** The price of moving a variable. No two have quite the same, so that pivots are seldom tied and do not go round. */
const NUDGE = 1e-6;
const MOST_PIVOTS = 1000;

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
  /** How far each variable is raised from the centre, how far each is lowered, and the ease. None may be below zero. */
  private readonly point: Float64Array;
  /** The inequalities that hold exactly. Where there is none, it is a part of the point that is zero. */
  private readonly tight: (Row | undefined)[];
  /** By tight inequality: how the point moves as it alone is raised by one. */
  private readonly moves: Float64Array[];
  private readonly duals: Float64Array;
  private readonly rates: Float64Array;

  /** `more` is asked for further inequalities whenever the values keep all the others. */
  constructor(
    centre: readonly number[],
    private readonly rows: readonly Row[],
    private readonly more: (programme: Programme<Row>) => Row[],
  ) {
    const blank = () => new Float64Array(2 * centre.length + 1);
    [this.centre, this.values] = [Float64Array.from(centre), Float64Array.from(centre)];
    [this.point, this.duals, this.rates] = [blank(), blank(), blank()];
    this.moves = Array.from(this.point, blank);
    this.tight = this.moves.map(() => undefined);
  }

  /** Takes the values for the centre, and gives them. */
  settle(): readonly number[] {
    this.centre.set(this.values);
    return [...this.centre];
  }

  /** How far the values fall short of it, eased. */
  shortfall({ variables, weights, least, cost }: Inequality): number {
    let left = least - cost * this.point[this.point.length - 1];
    for (let i = 0; i < variables.length; i++) left -= weights[i] * this.values[variables[i]];
    return left;
  }

  private rate({ variables, weights, cost }: Inequality, move: Float64Array): number {
    const lowered = this.values.length;
    let rate = cost * move[move.length - 1];
    for (let i = 0; i < variables.length; i++)
      rate += weights[i] * (move[variables[i]] - move[lowered + variables[i]]);
    return rate;
  }

  /** Makes a row tight in place of another, or a part of the point zero. */
  private pivot(entering: Row | number): boolean {
    const { moves, duals, rates, point, values } = this;
    const isRow = typeof entering !== 'number';
    const shortfall = isRow ? this.shortfall(entering) : -point[entering];
    let out = -1;
    for (let i = 0; i < rates.length; i++) {
      rates[i] = isRow ? this.rate(entering, moves[i]) : moves[i][entering];
      if (rates[i] > TINY && (out < 0 || duals[i] * rates[out] < duals[out] * rates[i])) out = i;
    }
    if (out < 0) return false;
    const own = moves[out];
    const moving: number[] = [];
    for (let at = 0; at < own.length; at++) {
      if (Math.abs(own[at]) < TINY * NUDGE) continue;
      own[at] /= rates[out];
      point[at] += shortfall * own[at];
      moving.push(at);
    }
    duals[out] /= rates[out];
    for (let i = 0; i < rates.length; i++) {
      if (i === out || Math.abs(rates[i]) < TINY * NUDGE) continue;
      for (const at of moving) moves[i][at] -= rates[i] * own[at];
      duals[i] = Math.max(0, duals[i] - rates[i] * duals[out]);
      this.work += moving.length;
    }
    for (let i = 0; i < values.length; i++) values[i] = this.centre[i] + point[i] - point[values.length + i];
    this.tight[out] = isRow ? entering : undefined;
    this.work += rates.length * (isRow ? 3 + entering.variables.length : 3);
    return true;
  }

  /** What is broken worst, of the rows and the parts of the point. */
  private worstOf(rows: readonly Row[]): Row | number | undefined {
    let worst: Row | number | undefined;
    let distance = TINY * TINY;
    this.point.forEach((value, at) => {
      if (value < 0 && value * value > distance) [worst, distance] = [at, value * value];
    });
    for (const row of rows) {
      const shortfall = Math.max(0, this.shortfall(row));
      const own = (shortfall * shortfall) / row.variables.length;
      if (own > distance) [worst, distance] = [row, own];
    }
    this.work += 6 * rows.length + this.point.length;
    return worst;
  }

  /** With these rows as well: those that contradict each other; none if they can all hold; or nothing if it gives up. */
  solve(supposed: readonly Row[]): Share<Row>[] | undefined {
    const { point, duals, tight } = this;
    point.fill(0);
    tight.fill(undefined);
    this.values.set(this.centre);
    this.moves.forEach((move, i) => {
      move.fill(0)[i] = 1;
      duals[i] = i < point.length - 1 ? NUDGE * (1 + ((i * 37) % 167) / 167) : 1;
    });
    this.work += (point.length ** 2) >> 3;
    // Only the rows that have been broken are looked at after every pivot.
    const watched = [...supposed];
    for (let pivots = 0; pivots < MOST_PIVOTS; pivots++) {
      const worst = this.worstOf(watched);
      if (worst !== undefined) {
        if (this.pivot(worst)) continue;
        return undefined;
      }
      const broken = this.rows.filter((row) => this.shortfall(row) > 10 * TINY);
      this.work += 6 * this.rows.length;
      if (watched.length < watched.push(...(broken.length ? broken : this.more(this)))) continue;
      if (point[point.length - 1] < 1000 * TINY) return [];
      return tight.flatMap((row, i) => (row && duals[i] > 1000 * NUDGE ? { row, share: duals[i] } : []));
    }
    return undefined;
  }
}
