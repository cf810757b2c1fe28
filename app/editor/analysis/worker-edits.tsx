import { useEffect, useState } from 'react';
import type { Draft } from '../../../src/draft/draft';
import { overlap } from '../../../src/draft/symmetry';
import { cagesOf } from '../../../src/puzzle/cages';
import { kindNoun } from '../../../src/puzzle/clues';
import { announcedLoops, labelText } from '../../../src/kinds/cages/loop-labels';
import { allOf, counted } from '../../../src/util/words';
import type { ClueRequest, Progress } from '../../../src/worker/api';
import { ask } from '../../engine/client';
import type { AskOptions } from '../../engine/connection';
import { keepFocus } from '../../input/Keypad';
import { Button, type ButtonProps } from '../../ui/Button';
import { oneAtATime } from '../../ui/use-loaded';
import { joinLoops } from '../edits/cages';
import type { Update } from '../tools/tool';
import { levelName, pathText } from './wording';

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

export const USUAL_LEVEL = 'medium';

/** Each try starts from another solution. */
async function finish(draft: Draft, options: AskOptions, request?: ClueRequest): Promise<Update> {
  const seed = Math.floor(Math.random() * 2 ** 30);
  const found = await ask('finishWithClues', [draft, { level: USUAL_LEVEL, ...request, seed }], options);
  if (!found) return { notice: 'No clues of these kinds were found to finish it.' };
  if (!found.added.length)
    return { notice: 'No clue was found to help: its hardest step is about the cages, not the digits.' };
  const added = allOf(found.added.map(({ name, count }) => counted(count, kindNoun({ name }))));
  return {
    draft: { ...draft, ...found.change },
    notice: `Added ${added}. ${found.path.finished ? `It is now ${levelName(found.path.level)}.` : pathText(found.path)}`,
  };
}

const EDITS = { label, join, unique: finish, ease: finish, finish };

export type WorkerEdit = keyof typeof EDITS;

export interface WorkerEdits {
  running?: { edit: WorkerEdit; progress?: Progress };
  /** Starts an edit, or stops it if it is running. */
  toggle: (edit: WorkerEdit, request?: ClueRequest) => void;
}

/** Edits that the worker makes. Any other edit cancels the one under way, since its answer would be out of date. */
export function useWorkerEdits(draft: Draft, act: (update: Update) => void): WorkerEdits {
  const [running, setRunning] = useState<WorkerEdits['running']>();
  const [work] = useState(oneAtATime);
  useEffect(() => work.cancel, [work, draft]);

  async function toggle(edit: WorkerEdit, request?: ClueRequest) {
    if (edit === running?.edit) return work.cancel();
    const signal = work.start();
    signal.addEventListener('abort', () => setRunning(undefined));
    setRunning({ edit });
    const onProgress = (progress: Progress) => signal.aborted || setRunning({ edit, progress });
    const update = await EDITS[edit](draft, { signal, onProgress }, request).catch((error: Error) => ({
      notice: error.message,
    }));
    if (signal.aborted) return;
    work.cancel();
    act(update);
  }

  return { running, toggle };
}

const NAMES = {
  label: 'Label the loop',
  unique: 'Make it unique',
  ease: 'Make it easier',
  finish: 'Add all that it needs',
};

export function WorkerEditButton({
  edits,
  edit,
  request,
  ...look
}: ButtonProps & { edits: WorkerEdits; edit: keyof typeof NAMES; request?: ClueRequest }) {
  return (
    <Button small onMouseDown={keepFocus} onClick={() => edits.toggle(edit, request)} {...look}>
      {edits.running?.edit === edit ? 'Working… Stop' : NAMES[edit]}
    </Button>
  );
}
