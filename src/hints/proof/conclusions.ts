// Conclusions as statements and as words.
import { bit } from '../../grid/digits';
import { allOf, oneOfSums } from '../../util/words';
import type { Conclusion } from '../knowledge/conclusion';
import type { Knowledge } from '../knowledge/knowledge';
import { notedSums } from '../knowledge/loop-sums';
import { all, not, type Statement } from './claim';
import { stated } from './statements';
import { changesText } from './wording';

export function statementOf(conclusion: Conclusion): Statement {
  switch (conclusion.type) {
    case 'place':
      return { type: 'digit', cell: conclusion.cell, among: bit(conclusion.digit) };
    case 'struck-digit':
      return { type: 'nowhere', cells: [conclusion.cell], digits: bit(conclusion.digit) };
    case 'sum':
      return { type: 'sum', cage: conclusion.cage, among: [conclusion.sum] };
    case 'no-sum':
      return not({ type: 'sum', cage: conclusion.cage, among: [conclusion.sum] });
    case 'holds':
    case 'lacks':
      return { ...conclusion };
    case 'link':
      return conclusion.target === undefined
        ? { type: 'points', cage: conclusion.from, among: [conclusion.to] }
        : { type: 'names', cage: conclusion.from, among: [conclusion.target] };
    case 'no-link':
      return not({ type: 'points', cage: conclusion.from, among: [conclusion.to] });
    case 'miss':
      return not({ type: 'names', cage: conclusion.from, among: [conclusion.target] });
    case 'member':
      return {
        type: conclusion.inside ? 'takes' : 'avoids',
        cage: conclusion.cage,
        cells: [conclusion.cell],
      };
  }
}

/** One statement that says both, if they are of a kind. */
function both(a: Statement, b: Statement): Statement | undefined {
  if (a.type === 'nowhere' && b.type === 'nowhere' && a.cells[0] === b.cells[0])
    return { ...a, digits: a.digits | b.digits };
  if (a.type === 'not' && b.type === 'not') {
    const [x, y] = [a.of, b.of];
    const listed = x.type === 'sum' || x.type === 'spells' || x.type === 'points' || x.type === 'names';
    return listed && y.type === x.type && x.cage === y.cage
      ? not({ ...x, among: [...x.among, ...y.among] })
      : undefined;
  }
  if ((a.type === 'holds' || a.type === 'lacks') && b.type === a.type && a.cage === b.cage)
    return { ...a, digits: a.digits | b.digits };
  if ((a.type === 'takes' || a.type === 'avoids') && b.type === a.type && a.cage === b.cage)
    return { ...a, cells: [...a.cells, ...b.cells] };
  return undefined;
}

/** The same in as few statements as can say it: "does not sum to 24 or 25". */
export function merged(statements: readonly Statement[]): Statement[] {
  const fewer: Statement[] = [];
  for (const statement of statements) {
    const at = fewer.findIndex((own) => both(own, statement));
    if (at < 0) fewer.push(statement);
    else fewer[at] = both(fewer[at], statement)!;
  }
  return fewer;
}

/** The most sums that are worth naming as what is left. */
const FEW_SUMS = 3;

/** What goes; or, where that is a long list and little is left, what is left. */
function sumsText(k: Knowledge, lost: readonly Extract<Conclusion, { sum: number }>[]): string {
  const [{ cage }] = lost;
  const left = notedSums(k, cage).filter((sum) => !lost.some((own) => own.sum === sum));
  const gone = stated(k, all(merged(lost.map(statementOf))));
  if (!left.length || left.length > FEW_SUMS) return gone;
  return lost.length > FEW_SUMS
    ? stated(k, { type: 'sum', cage, among: left })
    : `${gone}, which leaves ${oneOfSums(left)}`;
}

/** "cage A does not sum to 24 or 25", "r1c1 is 3". */
export function conclusionsText(k: Knowledge, conclusions: readonly Conclusion[]): string {
  const lost = conclusions.flatMap((own) => (own.type === 'no-sum' ? own : []));
  if (lost.length) return sumsText(k, lost);
  const digits = conclusions.filter(({ type }) => type === 'place' || type === 'struck-digit');
  const others = merged(conclusions.filter((own) => !digits.includes(own)).map(statementOf));
  const clauses = [
    ...(others.length ? [stated(k, all(others))] : []),
    ...(digits.length ? [changesText(k, digits)] : []),
  ];
  return allOf(clauses);
}
