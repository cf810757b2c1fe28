import { Download, ExternalLink, Footprints } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Digit } from '../../src/grid/digits';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { range, unique } from '../../src/util/lists';
import { allOf, capital, counted } from '../../src/util/words';
import type { CertainAnswer } from '../../src/worker/api';
import { ExamplePicture, WorkedExample } from '../course/WorkedExample';
import { ask } from '../engine/client';
import type { AskOptions } from '../engine/connection';
import { useAnswer } from '../engine/use-answer';
import { kindsIn } from '../library/catalogue';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { CopyButton } from '../ui/CopyButton';
import { download, fileName, openInTab } from '../ui/files';
import { Note } from '../ui/Note';
import { useLoaded } from '../ui/use-loaded';
import { postAsHtml, rulesAsText } from './post-rules';
import styles from './Post.module.css';
import shared from './ShareDialog.module.css';
import { lineName, solutionCode } from './solution-code';
import { walkthroughPage } from './walkthrough-page';
import { Pictures, Way } from './Way';

interface Props {
  puzzle: Puzzle;
  /** By the name of the site. */
  links: Record<string, string | undefined>;
}

const FORMS = { text: 'Text', html: 'HTML' };

function Rules({ puzzle, links }: Props) {
  const [form, setForm] = useState<keyof typeof FORMS>('text');
  const text = form === 'text' ? rulesAsText(puzzle) : postAsHtml(puzzle, links);
  return (
    <div className={styles.part}>
      <div className={styles.rulesHead}>
        <h3>Rules</h3>
        <Choice label="The rules as" hideLabel options={FORMS} value={form} onChange={setForm} />
        <CopyButton text={text} name="rules" />
      </div>
      <textarea readOnly aria-label="Rules for the post" rows={6} value={text} data-form={form} />
      {form === 'html' && (
        <p>
          With the links. On Logic Masters Deutschland, upload each picture and add{' '}
          <code>&lt;img:ID&gt;</code>.
        </p>
      )}
    </div>
  );
}

interface Answered {
  puzzle: Puzzle;
  answer: Digit[];
}

/** Nothing is chosen at first, so that opening the dialog gives nothing away. */
function Code({ puzzle: { board, givens }, answer }: Answered) {
  const [lines, setLines] = useState<number[]>([]);
  const made = lines.length > 0 && solutionCode(board, givens, answer, lines);
  const toggles = (label: string, first: number, count: number) => (
    <div className={styles.lines}>
      <span aria-hidden>{label}</span>
      <div>
        {range(count).map((n) => {
          const line = first + n;
          const chosen = lines.includes(line);
          return (
            <Button
              key={n}
              small
              aria-label={capital(lineName(board, line))}
              aria-pressed={chosen}
              onClick={() => setLines(chosen ? lines.filter((each) => each !== line) : [...lines, line])}
            >
              {n + 1}
            </Button>
          );
        })}
      </div>
    </div>
  );
  return (
    <div className={styles.part}>
      <h3>Solution code</h3>
      {toggles('Rows', 0, board.rows)}
      {toggles('Columns', board.rows, board.cols)}
      {made ? (
        <div className={styles.code}>
          <output aria-label="Solution code">{made.code}</output>
          <CopyButton small text={made.code} name="solution code" />
          <p>{made.description}</p>
          <CopyButton small text={made.description} name="description" />
        </div>
      ) : (
        <p>Choose the rows or columns that solvers must enter.</p>
      )}
      {made && made.isGiven && <Note tone="warning">Every digit of this code is a given.</Note>}
    </div>
  );
}

function Walk({ puzzle, answer }: Answered) {
  const [wanted, setWanted] = useState(false);
  const load = useMemo(() => {
    if (!wanted) return undefined;
    return async (options: AskOptions) => {
      const walk = await ask('walkthrough', [puzzle, answer], options);
      return { names: walk.keys.map(({ step }) => step.name), page: walkthroughPage(puzzle, walk) };
    };
  }, [wanted, puzzle, answer]);
  const { value, pending, error } = useLoaded(load);
  const about = value?.names.length
    ? `${counted(value.names.length, 'key step')}: ${allOf(unique(value.names))}.`
    : value
      ? 'The rules that the solver knows give no steps, so it has the answer alone.'
      : (error?.message ?? 'The key steps with pictures, as a page that prints.');
  return (
    <ul className={shared.ways} aria-live="polite">
      <Way name="A walk-through" about={about}>
        <div className={styles.stack}>
          <Button
            icon={value ? ExternalLink : Footprints}
            onClick={() => (value ? openInTab(value.page) : setWanted(true))}
          >
            {value ? 'Open' : pending ? 'Solving…' : 'Make'}
            <span className="visually-hidden"> walk-through</span>
          </Button>
          {value && (
            <Button
              icon={Download}
              onClick={() => download(fileName(`${puzzle.title} walk-through`, 'html'), value.page)}
            >
              Save<span className="visually-hidden"> walk-through</span>
            </Button>
          )}
        </div>
      </Way>
    </ul>
  );
}

const UNCERTAIN: Record<Exclude<CertainAnswer['result'], 'certain'>, string> = {
  none: 'there is none',
  several: 'there is more than one',
  unknown: 'the search for it gave up',
  unread: 'the puzzle may have a rule that the solver does not know, and it stores no answer',
};

/** What a post needs besides the links and the picture. */
export function Post({ puzzle, links, takesFocus }: Props & { takesFocus: boolean }) {
  const { answer: certain, progress, error } = useAnswer('certainAnswer', [puzzle]);
  const section = useRef<HTMLElement>(null);
  // The button that asked for it has gone, and on a phone it starts below the screen.
  useEffect(() => {
    if (takesFocus) section.current?.focus();
  }, [takesFocus]);
  return (
    <section ref={section} tabIndex={-1} aria-label="For a post" className={styles.post}>
      <Rules puzzle={puzzle} links={links} />
      {kindsIn(puzzle).map((kind) => (
        <div key={kind} className={styles.example}>
          <ExamplePicture kind={kind} />
          <ul>
            <Pictures
              name="A worked example"
              about={`The ${KIND_NAMES[kind]} rule, with a caption.`}
              file={`${KIND_NAMES[kind]} example`}
              noun={`${KIND_NAMES[kind]} example`}
            >
              <WorkedExample kind={kind} />
            </Pictures>
          </ul>
        </div>
      ))}
      {certain?.result === 'certain' ? (
        <>
          <Code puzzle={puzzle} answer={certain.digits} />
          <Walk puzzle={puzzle} answer={certain.digits} />
        </>
      ) : (
        <Note>
          {certain
            ? `A solution code and a walk-through need one certain solution, but ${UNCERTAIN[certain.result]}.`
            : (error?.message ??
              `Looking for the solution… ${progress ? `${progress.done.toLocaleString('en')} tries so far.` : ''}`)}
        </Note>
      )}
    </section>
  );
}
