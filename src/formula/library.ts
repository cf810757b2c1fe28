// The names that every formula may use, as Open Rules' shared predicates define them.
import { activeCells, cellAt, colOf, isConnected, isHole, rowOf, type Board } from '../grid/board';
import type { Evaluator } from './evaluate';
import { Callable, groupOf, Place, type Value } from './values';

const placesIn = (cells: readonly number[]) =>
  groupOf(
    cells.map((cell) => new Place(cell)),
    true,
  );

const taking =
  (takes: number, call: (e: Evaluator, values: Value[], at: number) => Value) => (e: Evaluator) =>
    new Callable(takes, (values, at) => call(e, values, at));

const ofCell = (read: (board: Board, cell: number) => number) =>
  taking(1, (e, [cell], at) => read(e.board, e.cell(cell, at)));

const digit = taking(1, (e, [cell], at) => e.digitIn(e.cell(cell, at)));

/** The least member, or with a `sign` of -1 the greatest. */
const extreme = (sign: number) =>
  taking(1, (e, [group], at) =>
    e.group(group, at).members.reduce<Value>((best, { item, guard }) => {
      const [held, rival] = [best, item].map((each) => e.scalar(each, at));
      const stays = e.related('<=', ...((sign > 0 ? [held, rival] : [rival, held]) as [Value, Value]), at);
      return e.terms.choose(e.terms.joined('and', [guard, e.terms.not(stays)]), rival, held);
    }, undefined),
  );

/** Those that the language cannot say. */
export const PRIMITIVES = new Map<string, (e: Evaluator) => Value>(
  Object.entries({
    C: ({ board }: Evaluator) => placesIn(activeCells(board)),
    𝔄: ({ board }: Evaluator) => groupOf(board.digits, false),
    rows: ({ board }: Evaluator) => board.rows,
    cols: ({ board }: Evaluator) => board.cols,
    Regions: ({ board }: Evaluator) => groupOf(board.regions.map(placesIn), true),
    D: digit,
    face: digit,
    // Values differ from digits only under a modifier, which is a rule that we name as unread.
    V: digit,
    effective: digit,
    row: ofCell((board, cell) => rowOf(board, cell) - 1),
    col: ofCell((board, cell) => colOf(board, cell) - 1),
    cellIndex: ofCell((_, cell) => cell),
    boardCell: taking(2, (e, [row, col], at) => {
      const cell = cellAt(e.board, e.whole(row, at) + 1, e.whole(col, at) + 1);
      return cell === undefined || isHole(e.board, cell) ? undefined : new Place(cell);
    }),
    present: taking(1, (_, [value]) => value !== null),
    unwrap: taking(1, (e, [value], at) => value ?? e.undefinedAt(at, 'this was left out.')),
    minimumDigit: extreme(1),
    minimumValue: extreme(1),
    maximumDigit: extreme(-1),
    maximumValue: extreme(-1),
    connected: taking(1, (e, [group], at) => {
      const cells = e.items(group, at).map((each) => e.cell(each, at));
      e.spend(cells.length ** 2, at);
      return cells.length > 0 && isConnected(e.board, cells);
    }),
    prime: taking(1, (e, [value], at) => {
      const n = e.settled(e.number(value, at), at);
      if (typeof n !== 'number' || n < 2)
        return typeof n === 'object' && n.d === 1n && n.s > 0n ? e.spend(Infinity, at) : false;
      e.spend(Math.sqrt(n) / 8, at);
      for (let factor = 2; factor * factor <= n; factor++) if (n % factor === 0) return false;
      return true;
    }),
  }),
);

/** One a line. */
const DEFINITIONS = `
  toValue(x) x
  read(c,channel) D(c)
  connectedCells(S) connected(S)
  numericBetween(x,a,b,inclusive) (x - a) * (x - b) < 0 or inclusive and x in {a, b}
  reversal(L) ⟨L[mirror(L, i)] : i in [0, |L|)⟩
  cyclicCut(L,s) window(L, |L|, s, true)
  lookup(L,n) L[n - 1]
  decimal(L) sum i in [0, |L|): 10^mirror(L, i) * D(L[i])
  decimalValid(L) forall c in L: D(c) < 10
  distinctAt(L,f) forall i in [0, |L|): forall j in [0, i): f(L[j]) != f(L[i])
  monotonic(L,strict,way,channel) exists s in {t in {1, -1}: way != (if t = 1 then "reverse" else "forward")}: forall i in [1, |L|): s * (D(L[i]) - D(L[i - 1])) >= (if strict then 1 else 0)
  recordHigh(L,i,channel) pos(L, i) and forall c in first(L, i): D(c) < D(L[i])
  visibleRecords(L,channel) ⟨L[i] : i in [0, |L|), recordHigh(L, i, channel)⟩
  blockedPrefix(L,blocks,including) ⟨L[i] : i in [0, |L|), forall c in first(L, if including then i else i + 1): not blocks(c)⟩
  alphabetPosition(d) count e in 𝔄: e < d
  rem(x,m) x mod m
  odd(x) x mod 2 = 1
  high(x) x > 5
  composite(x) x > 1 and x = ⌊x⌋ and not prime(x)
  minimumPosition(a,b) minimumPair(a, b)
  maximumPosition(a,b) maximumPair(a, b)
  minimumPair(a,b) if b < a then b else a
  maximumPair(a,b) if b > a then b else a
  classParity(d) d mod 2
  classMod3(d) d mod 3
  classEntropy(d) ⌊alphabetPosition(d) * 3 / |𝔄|⌋
  classIds(K) [0, if K = "parity" then 1 else 2]
  digitClass(K,d) if K = "entropy" then classEntropy(d) else d mod |classIds(K)|
  sameRegion(a,b) samePartition(Regions, a, b)
  samePartition(P,a,b) exists R in P: a in R and b in R
  partition(P,S) (forall R in P: R != empty and R subset S) and forall c in S: (count R in P: c in R) = 1
  orth(a,b) |row(a) - row(b)| + |col(a) - col(b)| = 1
  touch(a,b) |(row(a) - row(b)) * (col(a) - col(b))| = 1
  knight(a,b) |(row(a) - row(b)) * (col(a) - col(b))| = 2
  king(a,b) a != b and |row(a) - row(b)| < 2 and |col(a) - col(b)| < 2
  bishop(a,b) 0 < |row(a) - row(b)| = |col(a) - col(b)|
  moveRelation(m,a,b) if m = "knight" then knight(a, b) else if m = "king" then king(a, b) else if m = "bishop" then bishop(a, b) else orth(a, b)
  aboveCell(a,b) cellIndex(b) = cellIndex(a) + cols
  turn(c) boardCell(rows - row(c) - 1, cols - col(c) - 1)
  diagonal(way) {c in C: row(c) = (if way = "main" then col(c) else cols - col(c) - 1)}
  window2(r,k) {boardCell(r + ⌊i / 2⌋, k + i mod 2) : i in [0, 4)}
  rowHouse(r) {c in C: row(c) = r}
  columnHouse(k) {c in C: col(c) = k}
  boxHouse(r,k) {c in C: 0 <= row(c) - 3 * r < 3 and 0 <= col(c) - 3 * k < 3}
  standardHouses() {rowHouse(i) : i in [0, 9)} union {columnHouse(i) : i in [0, 9)} union {boxHouse(⌊i / 3⌋, i mod 3) : i in [0, 9)}
  mainRay(c) ⟨boardCell(row(c) + i, col(c) + i) : i in [0, rows - row(c)), col(c) + i < cols⟩
  antiRay(c) ⟨boardCell(row(c) + i, col(c) - i) : i in [0, rows - row(c)), i <= col(c)⟩
  boardDiagonals() {mainRay(c) : c in rowHouse(0) union columnHouse(0)} union {antiRay(c) : c in rowHouse(0) union columnHouse(cols - 1)}
  magicLines(L) {{L[3 * i + j] : j in [0, 3)} : i in [0, 3)} union {{L[i + 3 * j] : j in [0, 3)} : i in [0, 3)} union {{L[4 - s], L[4], L[4 + s]} : s in {2, 4}}
  allCells(groups) {c in C: exists G in groups: c in G}
  pos(L,i) 0 <= i < |L|
  at(L,i) L[i]
  mirror(L,i) |L| - i - 1
  next(L,i,j,closed) pos(L, i) and j = (if closed and |L| > 2 then (i + 1) mod |L| else i + 1) < |L|
  consecutive(L,i,j,closed) next(L, i, j, closed) or next(L, j, i, closed)
  start(L,k,s,closed) k <= |L| and if closed then pos(L, s) else 0 <= s <= |L| - k
  window(L,k,s,closed) ⟨L[if closed then i mod |L| else i] : i in [s, s + k)⟩
  first(L,k) window(L, k, 0, false)
  betweenPositions(L,i,j) ⟨L[k] : k in [minimumPair(i, j) + 1, maximumPair(i, j))⟩
  firstOccurrence(L,d,i) pos(L, i) and forall j in [0, i]: D(L[j]) = d iff j = i
  distinct_f(S,f) forall a, b in S: a = b or f(a) != f(b)
  distinct_D(S) forall a, b in S: cellIndex(a) >= cellIndex(b) or D(a) != D(b)
  distinct_V(S) distinct_D(S)
  sum_D(S) sum c in S: D(c)
  valueSum(S) sum_D(S)
  product_D(S) product c in S: D(c)
  countWhere(S,P) count x in S: P(x)
  multiplicity(L,d) count x in L: x = d
  faceDigits(S) {D(c) : c in S}
  min_D(S) minimumDigit(⟨D(c) : c in S⟩)
  max_D(S) maximumDigit(⟨D(c) : c in S⟩)
  min_V(S) min_D(S)
  max_V(S) max_D(S)
  excludes(S,Q) forall c in S: D(c) notin Q
  countRun(L) sum i in [0, |L|): if exists j in {i - 1, i + 1}: pos(L, j) and |D(L[i]) - D(L[j])| = 1 then D(L[i]) else 0
  pairRelation(r,a,b) if r.op = "less" then a < b else if r.op = "multiple" then (let least = minimumPair(a, b); if least = 0 then a = b else maximumPair(a, b) / least in ℤ) else if r.op = "shift" then a != 5 != b and a in ℤ and b in ℤ and ((odd(a) iff high(a)) iff not (odd(b) iff high(b))) else present(r.value) and let n = r.value; if r.op = "sum" then a + b = n else if r.op = "ratio" then a = n * b or b = n * a else if r.op = "difference" then |a - b| = n else |a - b| >= n
`;

export const DEFINED = new Map(
  Array.from(DEFINITIONS.matchAll(/(\w+)\((.*?)\) (.*)/g), ([, name, names, maths]) => [
    name,
    { binders: names.split(',').flatMap((each) => (each ? { name: each } : [])), maths },
  ]),
);

/** The library's names for shading, modifiers, routes and the like. */
export const isBeyondDigits = (name: string): boolean =>
  /^(H|M|shaded|uniform|modifier(Factor|Offset)|ValuedRuleMeanings|letter(Count|Values)|defined|eval|\w+Answer|selectedCells|channelValue|cellSymbols|routeClosed|reified)$/.test(
    name,
  );
