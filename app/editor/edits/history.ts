import * as v from 'valibot';
import { sameDraft, aidsOf, AidsSchema, type Draft } from '../../../src/draft/draft';
import { PuzzleSchema } from '../../../src/puzzle/schema';
import { unique } from '../../../src/util/lists';
import type { DraftExtras, DraftRecord } from '../../storage/records';

/** Whole drafts make the undo steps: each shares with the last all that it did not change. */
export interface History {
  past: Draft[];
  draft: Draft;
  future: Draft[];
  /** Names the run of typing that made the last change. More of that run joins the same step. */
  run?: string;
}

export const startHistory = (draft: Draft): History => ({ past: [], draft, future: [] });

export function record(history: History, draft: Draft, run?: string): History {
  if (sameDraft(draft, history.draft)) return history;
  const past = run && run === history.run ? history.past : [...history.past, history.draft];
  return { past, draft, future: [], run };
}

export function undo(history: History): History {
  const { past, draft, future } = history;
  const before = past.at(-1);
  return before ? { past: past.slice(0, -1), draft: before, future: [draft, ...future] } : history;
}

export function redo(history: History): History {
  const [next, ...future] = history.future;
  return history.future.length ? { past: [...history.past, history.draft], draft: next, future } : history;
}

const MOST_STEPS = 100;

/** Each draft as the fields in which it differs from the one before. A field that it lacks is `null`. */
function pack(start: Draft, drafts: Draft[]): object[] {
  return drafts.slice(0, MOST_STEPS).map((draft, n) => {
    const before = drafts[n - 1] ?? start;
    const fields = unique([before, draft].flatMap(Object.keys)) as (keyof Draft)[];
    const changed = fields.filter((field) => draft[field] !== before[field]);
    return Object.fromEntries(changed.map((field) => [field, draft[field] ?? null]));
  });
}

/** As far as the steps can be read. */
function unpack(start: Draft, steps: unknown[] = []): Draft[] {
  const drafts: Draft[] = [];
  for (const step of steps) {
    const fields = Object.entries({ ...(drafts.at(-1) ?? start), ...(step as object) });
    const draft = Object.fromEntries(fields.filter(([, value]) => value !== null));
    if (!v.is(PuzzleSchema, draft) || !v.is(AidsSchema, draft)) break;
    drafts.push(draft);
  }
  return drafts;
}

/** What is stored beside the draft's puzzle. */
export const extrasOf = ({ past, draft, future }: History): DraftExtras => ({
  aids: aidsOf(draft),
  undo: pack(draft, past.toReversed()),
  redo: pack(draft, future),
});

export function historyOf({ puzzle, aids, undo, redo }: Pick<DraftRecord, 'puzzle'> & DraftExtras): History {
  const draft = { ...puzzle, ...(v.is(AidsSchema, aids) && aids) };
  return { past: unpack(draft, undo).reverse(), draft, future: unpack(draft, redo) };
}
