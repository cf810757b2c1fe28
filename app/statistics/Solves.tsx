import { useCallback } from 'react';
import { HUMAN_LEVELS, KIND_NAMES } from '../../src/puzzle/catalogue';
import { KINDS, type Kind } from '../../src/puzzle/puzzle';
import { lessonFor } from '../course/outline';
import { visitLesson } from '../course/offer';
import { useAnswer } from '../engine/use-answer';
import { timeText } from '../../src/util/words';
import { LevelBadge } from '../home/badges';
import type { Day } from '../record/days';
import { hintedTechniques, kindOf, tallyOf, type Solved } from '../record/tally';
import type { GameRecord } from '../storage/format';
import { Button } from '../ui/Button';
import { Note } from '../ui/Note';
import { useLoaded } from '../ui/use-loaded';
import { loadSolves } from './load-solves';
import styles from './statistics.module.css';

interface OfKind {
  /** Left out for the puzzles that are of none of our kinds. */
  kind?: Kind;
  solves: Solved[];
}

const MOST_TECHNIQUES = 5;

function Hinted({ kind, solves }: OfKind) {
  const { answer: names } = useAnswer('techniqueNames', []);
  const hinted = hintedTechniques(solves)
    .filter(([technique]) => names?.[technique])
    .slice(0, MOST_TECHNIQUES);
  if (!hinted.length) return null;
  return (
    <div className={styles.hinted}>
      <h4>Where you took hints</h4>
      <ul>
        {hinted.map(([technique, hints]) => {
          const name = names![technique];
          const lesson = lessonFor(technique, kind ? [kind] : []);
          return (
            <li key={technique}>
              <span>
                {name} <b>×{hints}</b>
                <i style={{ width: `${(100 * hints) / hinted[0][1]}%` }} />
              </span>
              {lesson && (
                <Button
                  small
                  variant="ghost"
                  aria-label={`Lesson: ${name}`}
                  onClick={() => visitLesson(lesson)}
                >
                  Lesson
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function KindCard({ kind, solves }: OfKind) {
  if (!solves.length) return null;
  const title = kind ? KIND_NAMES[kind] : 'Other puzzles';
  return (
    <section className={styles.kind} aria-label={title}>
      <h3>{title}</h3>
      <table>
        <thead>
          <tr>
            {['Level', 'Solved', 'No hints', 'Best', 'Median'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...HUMAN_LEVELS, undefined].map((level) => {
            const own = solves.filter((solve) => solve.level === level);
            if (!own.length) return null;
            const { solved, unaided, bestTime, medianTime } = tallyOf(own);
            return (
              <tr key={level ?? 'none'}>
                <th scope="row">{level ? <LevelBadge level={level} /> : 'Ungraded'}</th>
                <td>{solved}</td>
                <td>{unaided}</td>
                <td>{timeText(bestTime)}</td>
                <td>{timeText(medianTime)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Hinted kind={kind} solves={solves} />
    </section>
  );
}

/** The player's solves, by kind and level. */
export function Solves({ games, days }: { games: GameRecord[]; days: Day[] }) {
  const { latest: solves, error } = useLoaded<Solved[]>(
    useCallback(({ signal }) => loadSolves(games, days, signal), [games, days]),
  );
  return (
    <section className={styles.section} aria-label="Statistics">
      <h2>Statistics</h2>
      {error && <Note tone="warning">Your statistics could not be worked out. Reload to try again.</Note>}
      {!error && !solves?.length && (
        <p className={styles.muted}>
          {solves
            ? 'Solve a puzzle, and its time will be here, with the techniques that took a hint.'
            : 'Counting…'}
        </p>
      )}
      <div className={styles.kinds}>
        {[...KINDS, undefined].map((kind) => (
          <KindCard
            key={kind ?? 'other'}
            kind={kind}
            solves={solves?.filter(({ puzzle }) => kindOf(puzzle) === kind) ?? []}
          />
        ))}
      </div>
    </section>
  );
}
