// Numbers and truths that wait on digits. Each is kept in a simple form, in which what is known has been worked out.
import { digitsOf, has, setOf, type DigitSet } from '../grid/digits';
import { total } from '../util/lists';
import {
  floor,
  heightOf,
  isRational,
  isWhole,
  plus,
  power,
  remainder,
  signOf,
  times,
  type Rational,
} from './numbers';

/** Undefined where there is no value, as after a division by 0. No comparison with that is true. */
export type Scalar = Rational | boolean | undefined | Term;
export type Truth = boolean | Term;

export type Arithmetic = '+' | '*' | '^' | 'mod' | 'abs' | 'floor';
/** These compare their one operand with 0. */
export type Comparison = '=' | '<' | '<=';
/** `among` says that a digit is in a set. `if` chooses between numbers. */
type Operation = 'digit' | 'among' | 'and' | 'or' | 'not' | 'if' | Arithmetic | Comparison;

/** What is known of a number beforehand. */
export interface Bounds {
  low: number;
  high: number;
  /** No numerator or denominator is greater. */
  height: number;
  whole: boolean;
  /** It may be undefined. */
  partial: boolean;
}

export class Term {
  /** The least and the greatest of the variables that it waits on. */
  readonly first: number;
  readonly last: number;
  readonly depth: number = 0;
  /** A truth has none. */
  readonly bounds?: Bounds;

  constructor(
    readonly id: number,
    readonly operation: Operation,
    readonly operands: readonly Scalar[],
    /** Of `digit` and `among`. */
    readonly digits: DigitSet,
    variable: number,
  ) {
    [this.first, this.last] = operation === 'digit' ? [variable, variable] : [Infinity, -1];
    for (const each of operands) {
      if (!(each instanceof Term)) continue;
      this.first = Math.min(this.first, each.first);
      this.last = Math.max(this.last, each.last);
      this.depth = Math.max(this.depth, each.depth + 1);
    }
    this.bounds = operation === 'digit' ? spanning(digitsOf(digits)) : boundsAfter(operation, operands);
  }
}

export const isTruth = (value: unknown): value is Truth =>
  typeof value === 'boolean' || (value instanceof Term && !value.bounds);

export const isNumber = (value: unknown): value is Rational | Term =>
  isRational(value) || (value instanceof Term && !!value.bounds);

function spanning(ends: readonly number[]): Bounds {
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  return { low, high, height: Math.max(1, -low, high), whole: true, partial: false };
}

const upTo = (height: number, whole: boolean): Bounds => ({ ...spanning([-height, height]), whole });

export function boundsOf(value: Scalar): Bounds {
  if (value instanceof Term) return value.bounds!;
  if (!isRational(value)) return { ...spanning([0]), partial: true };
  return typeof value === 'number' ? spanning([value]) : upTo(heightOf(value), isWhole(value));
}

const product = (numbers: number[]) => numbers.reduce((a, b) => a * b, 1);

function boundsWhereDefined(operation: Arithmetic | 'if', all: Bounds[]): Bounds {
  const [a, b] = all;
  const whole = all.every((each) => each.whole);
  const heights = all.map(({ height }) => height);
  switch (operation) {
    case '+':
      if (!whole) return upTo(all.length * product(heights), false);
      // The height shows whether any step of this was too large to be exact.
      return {
        ...spanning([total(all.map(({ low }) => low)), total(all.map(({ high }) => high))]),
        height: total(heights),
      };
    case '*':
      if (!whole) return upTo(product(heights), false);
      return {
        ...all.reduce((x, y) => spanning([x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high])),
        height: product(heights),
      };
    case '^':
      return {
        // A power of doubles may fall just short.
        ...upTo(Math.ceil(a.height ** Math.max(-b.low, b.high) * (1 + 1e-9)), whole && b.low >= 0),
        partial: !b.whole || (b.low < 0 && a.low <= 0),
      };
    case 'mod':
      return { ...spanning([0, Math.max(0, b.high - 1)]), height: b.height, partial: !whole || b.low < 1 };
    case 'abs':
      return { ...a, low: Math.max(0, a.low, -a.high), high: Math.max(-a.low, a.high) };
    case 'floor':
      return { ...a, whole: true };
    case 'if':
      return { ...spanning([a.low, a.high, b.low, b.high]), height: Math.max(...heights), whole };
  }
}

const TRUTHS = new Set<Operation>(['among', 'and', 'or', 'not', '=', '<', '<=']);

export function boundsAfter(operation: Operation, operands: readonly Scalar[]): Bounds | undefined {
  if (TRUTHS.has(operation)) return undefined;
  const all = (operation === 'if' ? operands.slice(1) : operands).map(boundsOf);
  const bounds = boundsWhereDefined(operation as Arithmetic | 'if', all);
  return all.some(({ partial }) => partial) ? { ...bounds, partial: true } : bounds;
}

const HOLDS: Record<Comparison, (sign: number) => boolean> = {
  '=': (sign) => sign === 0,
  '<': (sign) => sign < 0,
  '<=': (sign) => sign <= 0,
};

const keyOf = (value: Scalar): string => {
  if (value instanceof Term) return `#${value.id}`;
  return typeof value === 'object' ? value.toFraction() : String(value);
};

const byId = (a: Term, b: Term) => a.id - b.id;

/** Makes terms, so that equal ones are one object. */
export class Terms {
  /** Operands handled so far. */
  work = 0;
  private readonly made = new Map<string, Term>();
  private readonly tabulated = new Map<Term, Truth>();
  /** By variable. */
  private readonly variables = new Map<number, Term>();

  /** The same for stores that have made the same terms. */
  get key(): string {
    return [...this.made.keys()].join(';');
  }

  private term(operation: Operation, operands: readonly Scalar[], digits = 0, variable = 0): Term {
    const key = `${operation} ${digits} ${variable} ${operands.map(keyOf).join()}`;
    this.work += 1 + operands.length;
    let term = this.made.get(key);
    if (!term) this.made.set(key, (term = new Term(this.made.size, operation, operands, digits, variable)));
    return term;
  }

  /** A variable must always be given the same `digits`. */
  digit(variable: number, digits: DigitSet): Term | number {
    const all = digitsOf(digits);
    if (all.length === 1) return all[0];
    if (!this.variables.has(variable)) this.variables.set(variable, this.term('digit', [], digits, variable));
    return this.variables.get(variable)!;
  }

  private among(digit: Term | number, digits: DigitSet): Truth {
    if (typeof digit === 'number') return has(digits, digit);
    const left = digits & digit.digits;
    return left && left !== digit.digits ? this.term('among', [digit], left) : left !== 0;
  }

  private flat(operation: Operation, operands: readonly Scalar[]): Scalar[] {
    const all: Scalar[] = [];
    for (const each of operands)
      if (each instanceof Term && each.operation === operation)
        for (const part of each.operands) all.push(part);
      else all.push(each);
    this.work += all.length;
    return all;
  }

  private gathered(operation: '+' | '*', operands: readonly Scalar[]): Scalar {
    const [neutral, combine] = operation === '+' ? [0, plus] : [1, times];
    let known: Rational = neutral;
    const open: Term[] = [];
    for (const each of this.flat(operation, operands))
      if (each instanceof Term) open.push(each);
      else if (isRational(each)) known = combine(known, each);
      else return undefined;
    if (!open.length) return known;
    if (known === neutral) return open.length > 1 ? this.term(operation, open.sort(byId)) : open[0];
    if (operation === '*' && open.length === 1 && open[0].operation === '+')
      return this.gathered(
        '+',
        open[0].operands.map((each) => this.gathered('*', [known, each])),
      );
    return this.term(operation, [known, ...open.sort(byId)]);
  }

  /** Only the remainder of a sum's or a product's known part counts. */
  private modulo(x: Term, modulus: Rational): Scalar {
    const [known, ...open] = x.operands;
    const rest = isRational(known) && x.bounds!.whole ? remainder(known, modulus) : undefined;
    const { operation } = x;
    const isGathered = rest !== undefined && (operation === '+' || operation === '*');
    return this.term('mod', [isGathered ? this.gathered(operation, [rest, ...open]) : x, modulus]);
  }

  arithmetic(operation: Arithmetic, operands: readonly Scalar[]): Scalar {
    if (operation === '+' || operation === '*') return this.gathered(operation, operands);
    if (operands.includes(undefined)) return undefined;
    const [a, b] = operands;
    if (operation === 'mod' && a instanceof Term && isRational(b)) return this.modulo(a, b);
    if (!operands.every(isRational)) return this.term(operation, operands);
    const [x, y] = operands;
    if (operation === 'abs') return times(x, signOf(x));
    return operation === 'floor' ? floor(x) : operation === '^' ? power(x, y) : remainder(x, y);
  }

  /** `x` against 0. */
  compare(comparison: Comparison, x: Scalar): Truth {
    const holds = HOLDS[comparison];
    if (!(x instanceof Term)) return isRational(x) && holds(signOf(x));
    const { low, high, height, whole, partial } = x.bounds!;
    if (whole && height <= Number.MAX_SAFE_INTEGER) {
      const verdicts = [low, high, ...(low < 0 && high > 0 ? [0] : [])].map((end) => holds(Math.sign(end)));
      if (!verdicts.includes(true)) return false;
      if (!verdicts.includes(false) && !partial) return true;
    }
    const term = this.term(comparison, [x]);
    return term.first === term.last ? this.asDigits(term) : term;
  }

  /** A truth about one digit, as the digits that make it so. */
  private asDigits(term: Term): Truth {
    if (!this.tabulated.has(term)) {
      const digit = this.variables.get(term.first)!;
      const keeping = digitsOf(digit.digits).filter((each) => this.copier(() => each)(term));
      this.tabulated.set(term, this.among(digit, setOf(keeping)));
    }
    return this.tabulated.get(term)!;
  }

  joined(operation: 'and' | 'or', operands: readonly Scalar[]): Truth {
    const deciding = operation === 'or';
    const open = new Set<Term>();
    const sets = new Map<Term, DigitSet>();
    for (const each of this.flat(operation, operands))
      if (!(each instanceof Term)) {
        if (!!each === deciding) return deciding;
      } else if (each.operation === 'among') {
        const digit = each.operands[0] as Term;
        const before = sets.get(digit) ?? each.digits;
        sets.set(digit, deciding ? before | each.digits : before & each.digits);
      } else open.add(each);
    for (const [digit, digits] of sets) {
      const one = this.among(digit, digits);
      if (!(one instanceof Term)) return deciding;
      open.add(one);
    }
    return open.size > 1 ? this.term(operation, [...open].sort(byId)) : ([...open].at(0) ?? !deciding);
  }

  not(truth: Truth): Truth {
    if (!(truth instanceof Term)) return !truth;
    const { operation, operands } = truth;
    if (operation === 'not') return operands[0] as Term;
    if (operation === 'among') return this.among(operands[0] as Term, ~truth.digits);
    if (operation !== 'and' && operation !== 'or') return this.term('not', [truth]);
    // With negations inside, "there is no pair that…" falls into a part for each pair.
    return this.joined(
      operation === 'and' ? 'or' : 'and',
      operands.map((each) => this.not(each as Term)),
    );
  }

  choose(test: Truth, yes: Scalar, no: Scalar): Scalar {
    if (!(test instanceof Term) || yes === no) return test ? yes : no;
    if (!isTruth(yes) && !isTruth(no)) return this.term('if', [test, yes, no]);
    return this.joined('and', [this.joined('or', [this.not(test), yes]), this.joined('or', [test, no])]);
  }

  /** Makes terms again here, with something else for each digit. Those that wait only on variables from `keptFrom` stay. */
  copier(digitFor: (digit: Term) => Term | number, keptFrom = Infinity): (value: Scalar) => Scalar {
    const copies = new Map<Term, Scalar>();
    const copy = (value: Scalar): Scalar => {
      if (!(value instanceof Term) || value.first >= keptFrom) return value;
      if (!copies.has(value))
        copies.set(
          value,
          value.operation === 'digit' ? digitFor(value) : this.like(value, value.operands.map(copy)),
        );
      return copies.get(value);
    };
    return copy;
  }

  private like({ operation, digits }: Term, operands: Scalar[]): Scalar {
    const [a, b, c] = operands;
    switch (operation) {
      case 'digit':
      case 'among':
        return this.among(a as Term | number, digits);
      case 'and':
      case 'or':
        return this.joined(operation, operands);
      case 'not':
        return this.not(a as Truth);
      case 'if':
        return this.choose(a as Truth, b, c);
      case '=':
      case '<':
      case '<=':
        return this.compare(operation, a);
      default:
        return this.arithmetic(operation, operands);
    }
  }
}
