import { ArrowRight, RotateCcw } from 'lucide-react';
import { Fragment } from 'react';
import { cagesOf, cagesOfRule } from '../../../src/puzzle/cages';
import { total } from '../../../src/util/lists';
import { labelText } from '../../../src/kinds/cages/loop-labels';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { counted } from '../../../src/util/words';
import type { Chain, LoopSummary } from '../../../src/worker/api';
import { useAnswer } from '../../engine/use-answer';
import type { PuzzleInPlay } from '../../input/entry';
import { Note } from '../../ui/Note';
import styles from './Panels.module.css';

function CageToken({ puzzle, chain, n }: { puzzle: Puzzle; chain: Chain; n: number }) {
  const { name, label } = cagesOf(puzzle)[chain.cages[n]];
  return (
    <span className={styles.token}>
      <b>{name}</b>
      {label && <small>{labelText(label)}</small>}
      {chain.sums[n] !== undefined && `=${chain.sums[n]}`}
    </span>
  );
}

function ChainRow({ puzzle, chain, length }: { puzzle: Puzzle; chain: Chain; length?: number }) {
  const { cages, closed, label, totalLeft, fault } = chain;
  const needed = label?.cages ?? length;
  const facts = [
    needed ? `${cages.length} of ${needed} cages` : counted(cages.length, 'cage'),
    label && totalLeft !== undefined && `${totalLeft} of ${label.total} left`,
    closed && 'closed',
  ];
  return (
    <li>
      <div className={styles.row}>
        {cages.map((cage, n) => (
          <Fragment key={cage}>
            {n > 0 && <ArrowRight aria-label="points at" />}
            <CageToken puzzle={puzzle} chain={chain} n={n} />
          </Fragment>
        ))}
        {closed && <RotateCcw aria-label="and back to the first" />}
      </div>
      <p className={styles.aside}>{facts.filter(Boolean).join(' · ')}</p>
      {fault && <Note tone="danger">{fault}</Note>}
    </li>
  );
}

function Declaration({ puzzle, summary }: { puzzle: Puzzle; summary: LoopSummary }) {
  const { loops, chains, rule } = summary;
  const count = cagesOfRule(puzzle, rule).length;
  const isLinked = (chain: Chain) => chain.cages.length > 1 || !!chain.fault;
  const linked = chains.filter(isLinked);
  const alone = chains.filter((chain) => !isLinked(chain));
  const arrows = total(linked.map((chain) => chain.cages.length - (chain.closed ? 0 : 1)));
  const goals = loops.map((loop) => `${loop.cages} cages totalling ${loop.total}`);
  return (
    <section>
      <h2>
        {loops.length > 1
          ? `${loops.length} loops: ${goals.join('; ')}`
          : `One loop of ${goals[0] ?? `${count} cages`}`}
      </h2>
      <p className={styles.aside}>
        {arrows
          ? `${arrows} of ${count} arrows drawn.`
          : 'Certain arrows, drawn with the Link tool, form chains here.'}
      </p>
      <ul className={styles.chains}>
        {linked.map((chain) => (
          <ChainRow
            key={chain.cages[0]}
            puzzle={puzzle}
            chain={chain}
            length={loops.length > 1 ? undefined : count}
          />
        ))}
        {alone.length > 0 && (
          <li>
            <div className={styles.row}>
              {alone.map((chain) => (
                <CageToken key={chain.cages[0]} puzzle={puzzle} chain={chain} n={0} />
              ))}
            </div>
            <p className={styles.aside}>Not linked yet</p>
          </li>
        )}
      </ul>
    </section>
  );
}

export function LoopPanel({ puzzle, position }: PuzzleInPlay) {
  const { latest, error } = useAnswer('loopSummaries', [puzzle, position]);
  if (error) return <Note tone="danger">{error.message}</Note>;
  return latest?.map((summary) => <Declaration key={summary.rule} puzzle={puzzle} summary={summary} />);
}
