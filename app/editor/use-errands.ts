import { useEffect, useRef, useState } from 'react';
import { announcedLoops, labelText } from '../../src/puzzle/loops';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { allOf, plural } from '../../src/util/words';
import { withGivens } from '../../src/puzzle/givens';
import type { CellDigit } from '../../src/worker/api';
import { ask } from '../engine/client';
import type { Outcome } from './tools/tool';

async function label(puzzle: Puzzle, signal: AbortSignal): Promise<Outcome> {
  const rules = await ask('labelLoops', [puzzle], { signal });
  if (!rules) return { notice: 'No loop was found to close through these cages, so there is no label yet.' };
  const loops = rules.flatMap((rule) => (rule.kind === 'pigeon' ? announcedLoops(rule.cages) : []));
  return { puzzle: { ...puzzle, rules }, notice: `Labelled ${allOf(loops.map(labelText))}.` };
}

function adding(puzzle: Puzzle, givens: CellDigit[]): Outcome {
  const notice = `Added ${givens.length} ${plural(givens.length, 'given', 'givens')}.`;
  return { puzzle: withGivens(puzzle, givens), notice };
}

async function unique(puzzle: Puzzle, signal: AbortSignal): Promise<Outcome> {
  const givens = await ask('suggestGivens', [puzzle], { signal });
  return givens ? adding(puzzle, givens) : { notice: 'No solution was found to take givens from.' };
}

async function ease(puzzle: Puzzle, signal: AbortSignal): Promise<Outcome> {
  const givens = await ask('easingGivens', [puzzle], { signal });
  return givens ? adding(puzzle, givens) : { notice: 'No givens were found to make it easier.' };
}

const ERRANDS = { label, unique, ease };

export type Errand = keyof typeof ERRANDS;

export interface Errands {
  running?: Errand;
  /** Starts an errand, or stops it if it is running. */
  toggle: (errand: Errand) => void;
}

/** Edits that the worker makes. Any other edit cancels the one under way, since its answer would be out of date. */
export function useErrands(puzzle: Puzzle, act: (outcome: Outcome) => void): Errands {
  const [running, setRunning] = useState<Errand>();
  const controller = useRef<AbortController>(undefined);
  useEffect(() => () => controller.current?.abort(), [puzzle]);

  async function toggle(errand: Errand) {
    controller.current?.abort();
    if (errand === running) return;
    const own = (controller.current = new AbortController());
    setRunning(errand);
    const outcome = await ERRANDS[errand](puzzle, own.signal).catch((error: Error) => ({
      notice: error.message,
    }));
    if (controller.current === own) setRunning(undefined);
    if (!own.signal.aborted) act(outcome);
  }

  return { running, toggle };
}
