// Cells that a proof has said to be alike, or denied to be.
import type { StatementOf } from '../../hints/knowledge/statement';
import { knowing, type State } from './state';

type Alike = StatementOf<'alike'>;

/** A number for the digit's class. Opposite classes have opposite numbers, which are not zero. */
function classOf(digits: readonly number[], by: Alike['by'], digit: number): number {
  const rank = digits.indexOf(digit);
  const byRank = (outer: number) => (rank < outer ? -1 : rank < digits.length - outer ? 0 : 1);
  return {
    digit,
    half: byRank(Math.floor(digits.length / 2)),
    parity: digit % 2 ? -1 : 1,
    third: byRank(Math.round(digits.length / 3)),
    remainder: digit % 3,
  }[by];
}

/**
 * The states that one such statement leaves, one for each class of one of its cells; or nothing if there is none. It takes
 * a cell whose class is settled, or else the one that is most spoken of, so that the others follow without more cases.
 */
export function byClasses(state: State): State[] | undefined {
  const said = state.others.flatMap((own) => {
    const inner = own.type === 'not' ? own.of : own;
    return inner.type === 'alike' ? { own, inner } : [];
  });
  const choices = said.flatMap(({ own, inner }) =>
    inner.cells.map((a, i) => {
      const classes = new Set(
        state.digits[a].map((digit) => classOf(state.problem.board.digits, inner.by, digit)),
      );
      const rank = classes.size < 2 ? Infinity : said.filter((other) => other.inner.cells.includes(a)).length;
      return { own, inner, a, b: inner.cells[1 - i], rank };
    }),
  );
  if (!choices.length) return undefined;
  const { own, inner, a, b } = choices.reduce((best, choice) => (choice.rank > best.rank ? choice : best));
  const rest = { ...state, others: state.others.filter((other) => other !== own) };
  const numberOf = (digit: number) => classOf(state.problem.board.digits, inner.by, digit);
  return [...new Set(state.digits[a].map(numberOf))].map((number) => {
    const isMatched = (digit: number) =>
      inner.same ? numberOf(digit) === number : !!number && numberOf(digit) === -number;
    const digits = rest.digits
      .with(
        a,
        rest.digits[a].filter((digit) => numberOf(digit) === number),
      )
      .with(
        b,
        rest.digits[b].filter((digit) => isMatched(digit) === (own === inner)),
      );
    return { ...rest, digits };
  });
}

/** A blank state with the notes that lead on from the statement's first cell. */
export function withColoursOf(blank: State, shown: State, { by, cells }: Alike): State {
  const notes = shown.others.filter((own) => own.type === 'alike' && own.by === by) as Alike[];
  const reached = new Set([cells[0]]);
  for (const cell of reached)
    for (const note of notes) if (note.cells.includes(cell)) note.cells.forEach((own) => reached.add(own));
  return notes
    .filter((note) => reached.has(note.cells[0]))
    .reduce((state, note) => knowing(state, note), blank);
}
