import { useEffect, useState } from 'react';
import type { Draft } from '../../../src/draft/draft';
import { overlap } from '../../../src/draft/symmetry';
import { cagesOf } from '../../../src/puzzle/cages';
import { withGivens } from '../../../src/puzzle/givens';
import { announcedLoops, labelText } from '../../../src/kinds/cages/loop-labels';
import { allOf, plural } from '../../../src/util/words';
import type { CellDigit, Progress } from '../../../src/worker/api';
import { ask } from '../../engine/client';
import type { AskOptions } from '../../engine/connection';
import { keepFocus } from '../../input/Keypad';
import { Button, type ButtonProps } from '../../ui/Button';
import { oneAtATime } from '../../ui/use-loaded';
import { joinLoops } from '../edits/cages';
import type { Update } from '../tools/tool';
import { levelName } from './wording';

const labelsOf = ({ rules }: Draft) =>
  allOf(rules.flatMap((rule) => (rule.kind === 'pigeon' ? announcedLoops(rule.cages) : [])).map(labelText));

async function label(draft: Draft, options: AskOptions): Promise<Update> {
  const rewrite = await ask('labelLoops', [draft], options);
  if (!rewrite)
    return { notice: 'No loop was found to close through these cages, so there is no label yet.' };
  const labelled = { ...draft, ...rewrite };
  return { draft: labelled, notice: `Labelled ${labelsOf(labelled)}.` };
}

/** Only their labels keep the loops of one declaration apart, so any that lack one are labelled first. */
async function join(draft: Draft, options: AskOptions): Promise<Update> {
  if (overlap(cagesOf(draft).flatMap(({ kind, known }) => (kind === 'pigeon' ? [known] : []))))
    return { notice: 'These loops overlap, so the rules must say which cages share one.' };
  const labelled = (await label(draft, options)).draft;
  if (!labelled) return { notice: 'Every loop must close, and take its label, before they can be mixed.' };
  return {
    draft: joinLoops(labelled),
    notice: `Only the labels ${labelsOf(labelled)} now tell the loops apart.`,
  };
}

const addedText = ({ length }: CellDigit[]) => `Added ${length} ${plural(length, 'given', 'givens')}.`;

/** Each try takes its givens from another solution. */
async function unique(draft: Draft, options: AskOptions): Promise<Update> {
  const givens = await ask('suggestGivens', [draft, Math.floor(Math.random() * 2 ** 30)], options);
  if (!givens) return { notice: 'No solution was found to take givens from.' };
  return { draft: withGivens(draft, givens), notice: addedText(givens) };
}

async function ease(draft: Draft, options: AskOptions): Promise<Update> {
  const easing = await ask('easingGivens', [draft], options);
  if (!easing)
    return { notice: 'No givens were found to help: its hardest step is about the cages, not the digits.' };
  const { givens, level } = easing;
  return {
    draft: withGivens(draft, givens),
    notice: `${addedText(givens)} It is now ${levelName(level)}.`,
  };
}

const EDITS = { label, join, unique, ease };

export type WorkerEdit = keyof typeof EDITS;

export interface WorkerEdits {
  running?: { edit: WorkerEdit; progress?: Progress };
  /** Starts an edit, or stops it if it is running. */
  toggle: (edit: WorkerEdit) => void;
}

/** Edits that the worker makes. Any other edit cancels the one under way, since its answer would be out of date. */
export function useWorkerEdits(draft: Draft, act: (update: Update) => void): WorkerEdits {
  const [running, setRunning] = useState<WorkerEdits['running']>();
  const [work] = useState(oneAtATime);
  useEffect(() => work.cancel, [work, draft]);

  async function toggle(edit: WorkerEdit) {
    if (edit === running?.edit) return work.cancel();
    const signal = work.start();
    signal.addEventListener('abort', () => setRunning(undefined));
    setRunning({ edit });
    const onProgress = (progress: Progress) => signal.aborted || setRunning({ edit, progress });
    const update = await EDITS[edit](draft, { signal, onProgress }).catch((error: Error) => ({
      notice: error.message,
    }));
    if (signal.aborted) return;
    work.cancel();
    act(update);
  }

  return { running, toggle };
}

const NAMES = { label: 'Label the loop', unique: 'Make it unique', ease: 'Make it easier' };

export function WorkerEditButton({
  edits,
  edit,
  ...look
}: ButtonProps & { edits: WorkerEdits; edit: keyof typeof NAMES }) {
  return (
    <Button small onMouseDown={keepFocus} onClick={() => edits.toggle(edit)} {...look}>
      {edits.running?.edit === edit ? 'Working… Stop' : NAMES[edit]}
    </Button>
  );
}
