import { ArrowRight, Check, Minus, RotateCcw, X } from 'lucide-react';
import { Fragment } from 'react';
import { inNameOrder, type Cage, type CageId } from '../../../src/puzzle/cages';
import { labelText } from '../../../src/kinds/cages/loop-labels';
import { total, unique } from '../../../src/util/lists';
import { counted } from '../../../src/util/words';
import type { Balance, Chain, Tally } from '../../../src/worker/api';
import { Note } from '../../ui/Note';
import styles from './Ledger.module.css';

interface Account {
  title: string;
  /** What is written so far. */
  has: Tally;
  /** What it must come to, once that is known. */
  goal?: number;
  /** The other side of the equation, as it is shown. */
  against: string;
  /** What a blank is. */
  noun: string;
}

const soFar = ({ sum, blanks }: Tally) => (blanks <= 0 ? `${sum}` : sum ? `${sum} + ?` : '?');

function verdictOn({ has, goal, noun }: Account): { state: 'open' | 'balanced' | 'off'; words: string } {
  if (goal === undefined) return { state: 'open', words: '' };
  const left = goal - has.sum;
  if (has.blanks > 0 && left > 0)
    return { state: 'open', words: `${left} left for ${counted(has.blanks, noun)}` };
  if (has.blanks <= 0 && !left) return { state: 'balanced', words: 'Balanced' };
  return {
    state: 'off',
    words: left
      ? `${Math.abs(left)} ${left > 0 ? 'short' : 'over'}`
      : `None left for ${counted(has.blanks, noun)}`,
  };
}

function AccountView({ idle, ...account }: Account & { idle: string }) {
  const { title, has, goal, against } = account;
  const { state, words } = verdictOn(account);
  const Icon = { open: undefined, balanced: Check, off: X }[state];
  return (
    <div className={styles.account} data-state={state}>
      <p>
        <span>{title}</span>{' '}
        <b>
          {[soFar(has), against].filter(Boolean).join(state === 'off' && has.blanks <= 0 ? ' ≠ ' : ' = ')}
        </b>
      </p>
      <i style={{ backgroundSize: `${goal ? Math.min(100, (100 * has.sum) / goal) : 0}% 100%` }} />
      <p>
        {Icon && <Icon aria-hidden />} {words || idle}
      </p>
    </div>
  );
}

function titleOf({ loops, cages: members, count }: Balance, cages: readonly Cage[]): string {
  if (unique(loops.map(labelText)).length > 1)
    return loops.length > 2 ? `All ${loops.length} loops` : 'Both loops';
  const names = inNameOrder(members.map((id) => cages[id])).map(({ name }) => name);
  const more = count > members.length ? ` and ${count - members.length} more` : '';
  return `${loops.length > 1 ? `${loops.length} loops of` : 'Loop'} ${labelText(loops[0])}: ${names.join(' ')}${more}`;
}

interface Props {
  cages: readonly Cage[];
}

/** The one that stays in view is that of the cage in hand, or else that of all the cages. */
export function Balances({ balances, cages, inHand }: Props & { balances: Balance[]; inHand?: CageId }) {
  const pinned =
    balances.find((own) => inHand !== undefined && own.cages.includes(inHand)) ?? balances.at(-1);
  // It comes first, so that it never slides over another.
  const ordered = balances.toSorted((a, b) => Number(b === pinned) - Number(a === pinned));
  return ordered.map((balance, n) => {
    const { loops, sums, addresses, tens } = balance;
    const goal = loops.length ? total(loops.map((loop) => loop.total)) : undefined;
    const nine = tens.blanks > 0 ? undefined : 9 * tens.sum;
    return (
      <div
        key={n}
        className={styles.balance}
        data-pinned={balance === pinned}
        aria-live={balance === pinned ? 'polite' : 'off'}
      >
        {(balances.length > 1 || loops.length > 1) && <h2>{titleOf(balance, cages)}</h2>}
        <AccountView
          title="Total"
          has={sums}
          goal={goal}
          against={`${goal ?? ''}`}
          noun="cage"
          idle="No label gives it"
        />
        <AccountView
          title="Rule of 9"
          has={addresses}
          goal={nine}
          against={`9 × ${tens.blanks > 0 && tens.sum ? `(${soFar(tens)})` : soFar(tens)}`}
          noun="digit"
          idle="Rows + columns = 9 × tens"
        />
      </div>
    );
  });
}

export function Chains({ chains, cages }: Props & { chains: Chain[] }) {
  const drawn = chains.filter((chain) => chain.cages.length > 1 || chain.fault);
  return (
    drawn.length > 0 && (
      <ul aria-label="Chains" className={styles.chains}>
        {drawn.map(({ cages: ids, directed, closed, fault }) => (
          <li key={ids[0]}>
            <p>
              {ids.map((id, n) => (
                <Fragment key={id}>
                  {n > 0 &&
                    (directed[n - 1] ? (
                      <ArrowRight aria-label="points at" />
                    ) : (
                      <Minus aria-label="is linked to" />
                    ))}
                  <b>{cages[id].name}</b>
                </Fragment>
              ))}
              {closed && <RotateCcw aria-label="and back to the first" />}
            </p>
            {fault && <Note tone="danger">{fault}</Note>}
          </li>
        ))}
      </ul>
    )
  );
}
