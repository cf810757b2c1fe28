import { clsx } from 'clsx';
import { Download, ExternalLink, Newspaper, Printer, Share2 } from 'lucide-react';
import { useState, useMemo } from 'react';
import { withIgnoredRulesDrawn } from '../../src/problem/redrawn';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { ExportFormat, SolutionCount } from '../../src/worker/api';
import { Board } from '../board/Board';
import { useAnswer } from '../engine/use-answer';
import { Button, IconButton } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { download, fileName } from '../ui/files';
import { changeSettings, useSettings } from '../settings/settings';
import { Note } from '../ui/Note';
import { Switch } from '../ui/Switch';
import { Post } from './Post';
import { PrintedPage } from './PrintedPage';
import styles from './ShareDialog.module.css';
import { Pictures, Way } from './Way';

interface Shared {
  puzzle: Puzzle;
  withAnswer: boolean;
}

const SEARCHING = 'Looking for the answer… Without it, the link is ready at once.';

/** There is no text while the worker is writing. */
function useExport(
  shared: Shared | undefined,
  format: ExportFormat,
): { text?: string; notice?: string; error?: string } {
  const { answer, progress, error } = useAnswer(
    'exportPuzzle',
    shared && [shared.puzzle, format, shared.withAnswer],
  );
  return answer ?? { notice: progress && SEARCHING, error: error?.message };
}

const andAnswer = ({ puzzle, withAnswer }: Shared) => (withAnswer && puzzle.answer ? ' and its answer' : '');

const SITES = { sudokupad: 'SudokuPad', sudokumaker: 'SudokuMaker', fpuzzles: 'f-puzzles' };

function SiteLink({ format, ...shared }: Shared & { format: keyof typeof SITES }) {
  const { text, notice, error } = useExport(shared, format);
  const name = (
    <a href={text} target="_blank" rel="noreferrer">
      {SITES[format]} <ExternalLink aria-hidden />
    </a>
  );
  return (
    <Way
      name={name}
      about={
        error ??
        notice ??
        `With the rules${andAnswer(shared) || (shared.withAnswer ? ', and the answer if it is certain' : '')}.`
      }
    >
      <CopyButton text={text} name={`${SITES[format]} link`} />
    </Way>
  );
}

function RulesFile(shared: Shared) {
  const { text, notice, error } = useExport(shared, 'open-rules');
  return (
    <Way
      name="Open Rules"
      about={error ?? notice ?? `A text file of the puzzle${andAnswer(shared)}, to keep or to open again.`}
    >
      <Button
        icon={Download}
        disabled={!text}
        onClick={() => text && download(fileName(shared.puzzle.title, 'rules.md'), text)}
      >
        Download
      </Button>
    </Way>
  );
}

const FLAWS: Partial<Record<SolutionCount, string>> = {
  none: 'no solution',
  several: 'more than one solution',
};

function useFlaw(puzzle?: Puzzle): string | undefined {
  const { answer: count } = useAnswer('count', puzzle && [puzzle]);
  const flaw = count && FLAWS[count];
  const { answer: basis } = useAnswer('basis', puzzle && flaw ? [puzzle] : undefined);
  if (!flaw || !basis) return undefined;
  return basis === 'rules'
    ? `This puzzle has ${flaw}.`
    : `The rules that were read have ${flaw}, but the setter’s words may say more.`;
}

const isLocal = ['127.0.0.1', 'localhost'].includes(location.hostname);

interface Props {
  puzzle: Puzzle;
  /** A setter gets the post at once. A player, who mostly wants a link, has to ask. */
  setting?: boolean;
}

function ShareDialog({ puzzle, setting = false, onClose }: Props & { onClose: () => void }) {
  const [publishing, setPublishing] = useState(setting);
  const withAnswer = useSettings((settings) => settings.shareAnswer);
  const shared = { puzzle, withAnswer };
  const { text: payload, error } = useExport(shared, 'share');
  const link = payload && new URL(`#/p/${payload}`, location.href).href;
  const flaw = useFlaw(link ? puzzle : undefined);
  const posting = publishing && !error;
  const { text: padLink } = useExport(posting ? shared : undefined, 'sudokupad');
  return (
    <Dialog
      className={clsx(posting && styles.publishing)}
      title="Share this puzzle"
      description={`The link holds the whole puzzle${andAnswer(shared)}, without your progress. Nothing is uploaded.`}
      onClose={onClose}
    >
      <div className={styles.columns}>
        <div className={styles.column}>
          {error ? (
            <Note tone="warning" role="alert">
              This puzzle cannot be shared yet. {error}
            </Note>
          ) : (
            <div className={styles.link}>
              <input
                readOnly
                aria-label="Link to this puzzle"
                value={link ?? ''}
                onFocus={(event) => event.target.select()}
              />
              <CopyButton variant="primary" text={link} name="link" />
            </div>
          )}
          {!error && (
            <Switch
              label="Include the answer"
              checked={withAnswer}
              onChange={(shareAnswer) => changeSettings({ shareAnswer })}
            />
          )}
          {flaw && <Note tone="warning">{flaw}</Note>}
          {puzzle.fog && <Note>Pictures and paper show only what is clear of the fog at the start.</Note>}
          {link && isLocal && (
            <Note>
              The app is running on this computer, so others must paste the link into their own copy of it.
            </Note>
          )}
          <ul className={styles.ways}>
            {!error && (
              <>
                <SiteLink {...shared} format="sudokupad" />
                <SiteLink {...shared} format="sudokumaker" />
                <SiteLink {...shared} format="fpuzzles" />
                <RulesFile {...shared} />
              </>
            )}
            <Pictures name="A picture" about="The grid alone, for a forum post." file={puzzle.title}>
              <Board puzzle={puzzle} />
            </Pictures>
            <Way name="On paper" about="The grid and its rules, and nothing else.">
              <Button icon={Printer} onClick={() => print()}>
                Print
              </Button>
            </Way>
            {!error && !publishing && (
              <Way name="A whole post" about="Rules, code and walk-through.">
                <Button icon={Newspaper} onClick={() => setPublishing(true)}>
                  Publish
                </Button>
              </Way>
            )}
          </ul>
        </div>
        {posting && (
          <Post
            puzzle={puzzle}
            links={{ SudokuPad: padLink, 'Pigeon Cage': isLocal ? undefined : link }}
            takesFocus={!setting}
          />
        )}
      </div>
    </Dialog>
  );
}

/** A screen that has this button prints as its puzzle alone. */
export function ShareButton({ puzzle, setting }: Props) {
  const [open, setOpen] = useState(false);
  const onPaper = useMemo(() => withIgnoredRulesDrawn(puzzle), [puzzle]);
  return (
    <>
      <IconButton icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {open && <ShareDialog puzzle={puzzle} setting={setting} onClose={() => setOpen(false)} />}
      <PrintedPage puzzle={onPaper} />
    </>
  );
}
