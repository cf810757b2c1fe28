import { Download, ExternalLink, Printer, Share2 } from 'lucide-react';
import { useState, useMemo, type ReactNode } from 'react';
import { withIgnoredRulesDrawn } from '../../src/problem/redrawn';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { ExportFormat, SolutionCount } from '../../src/worker/api';
import { useAnswer } from '../engine/use-answer';
import { Button, IconButton } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { download, fileName } from '../ui/files';
import { changeSettings, useSettings } from '../settings/settings';
import { Note } from '../ui/Note';
import { Switch } from '../ui/Switch';
import { pngOf, svgOf } from './picture';
import { PrintedPage } from './PrintedPage';
import styles from './ShareDialog.module.css';

interface Shared {
  puzzle: Puzzle;
  withAnswer: boolean;
}

/** Neither field is set while the worker is writing. */
function useExport({ puzzle, withAnswer }: Shared, format: ExportFormat): { text?: string; error?: string } {
  const { answer, error } = useAnswer('exportPuzzle', [puzzle, format, withAnswer]);
  return answer ?? { error: error?.message };
}

function Way({ name, about, children }: { name: ReactNode; about: string; children: ReactNode }) {
  return (
    <li className={styles.way}>
      <div>
        <strong>{name}</strong>
        <p>{about}</p>
      </div>
      {children}
    </li>
  );
}

const andAnswer = ({ puzzle, withAnswer }: Shared) => (withAnswer && puzzle.answer ? ' and its answer' : '');

const SITES = { sudokupad: 'SudokuPad', fpuzzles: 'f-puzzles' };

function SiteLink({ format, ...shared }: Shared & { format: keyof typeof SITES }) {
  const { text, error } = useExport(shared, format);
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
        `With the rules${andAnswer(shared) || (shared.withAnswer ? ', and the answer if it is certain' : '')}.`
      }
    >
      <CopyButton link={text} name={`${SITES[format]} link`} />
    </Way>
  );
}

function RulesFile(shared: Shared) {
  const { text, error } = useExport(shared, 'open-rules');
  return (
    <Way
      name="Open Rules"
      about={error ?? `A text file of the puzzle${andAnswer(shared)}, to keep or to open again.`}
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

function Pictures({ puzzle }: { puzzle: Puzzle }) {
  const [failed, setFailed] = useState(false);
  const savePng = () =>
    pngOf(svgOf(puzzle)).then(
      (png) => download(fileName(puzzle.title, 'png'), png),
      () => setFailed(true),
    );
  return (
    <Way
      name="A picture"
      about={failed ? 'This browser could not make a PNG.' : 'The grid alone, for a forum post.'}
    >
      <div className={styles.pair}>
        <Button aria-label="Download PNG" onClick={savePng}>
          PNG
        </Button>
        <Button
          aria-label="Download SVG"
          onClick={() => download(fileName(puzzle.title, 'svg'), svgOf(puzzle))}
        >
          SVG
        </Button>
      </div>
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

const LOCAL_HOSTS = ['127.0.0.1', 'localhost'];

export function ShareDialog({ puzzle, onClose }: { puzzle: Puzzle; onClose: () => void }) {
  const withAnswer = useSettings((settings) => settings.shareAnswer);
  const shared = { puzzle, withAnswer };
  const { text: payload, error } = useExport(shared, 'share');
  const link = payload && new URL(`#/p/${payload}`, location.href).href;
  const flaw = useFlaw(link ? puzzle : undefined);
  return (
    <Dialog
      title="Share this puzzle"
      description={`The link holds the whole puzzle${andAnswer(shared)}, without your progress. Nothing is uploaded.`}
      onClose={onClose}
    >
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
          <CopyButton variant="primary" link={link} name="link" />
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
      {link && LOCAL_HOSTS.includes(location.hostname) && (
        <Note>
          The app is running on this computer, so others must paste the link into their own copy of it.
        </Note>
      )}
      <ul className={styles.ways}>
        {!error && (
          <>
            <SiteLink {...shared} format="sudokupad" />
            <SiteLink {...shared} format="fpuzzles" />
            <RulesFile {...shared} />
          </>
        )}
        <Pictures puzzle={puzzle} />
        <Way name="On paper" about="The grid and its rules, and nothing else.">
          <Button icon={Printer} onClick={() => print()}>
            Print
          </Button>
        </Way>
      </ul>
    </Dialog>
  );
}

/** A screen that has this button prints as its puzzle alone. */
export function ShareButton({ puzzle }: { puzzle: Puzzle }) {
  const [open, setOpen] = useState(false);
  const onPaper = useMemo(() => withIgnoredRulesDrawn(puzzle), [puzzle]);
  return (
    <>
      <IconButton icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {open && <ShareDialog puzzle={puzzle} onClose={() => setOpen(false)} />}
      <PrintedPage puzzle={onPaper} />
    </>
  );
}
