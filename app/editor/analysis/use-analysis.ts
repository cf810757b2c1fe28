import { useMemo, useState } from 'react';
import { withOwnFog, type Draft } from '../../../src/draft/draft';
import type { Count, PossibleDigits } from '../../../src/worker/api';
import { useAnswer, type LiveAnswer } from '../../engine/use-answer';
import type { View } from './views';

export type Analysis = ReturnType<typeof useAnalysis>;

/** On a long loop this settles most digits, in a tenth of the time that the rest take. */
const FIRST_LOOK_NODES = 3000;

/** A first look, which stays on show while the digits that it left open are searched for. */
function usePossibleDigits(draft?: Draft): LiveAnswer<PossibleDigits> {
  const first = useAnswer('possibleDigits', draft && [draft, FIRST_LOOK_NODES]);
  const open = draft && first.answer?.undecided.some(Boolean);
  const second = useAnswer('possibleDigits', open ? [draft] : undefined);
  return open ? { ...second, answer: second.answer ?? first.answer } : first;
}

/** An open grid has no end of solutions, so a count that nobody asked for rests here and spares the battery. */
const UNASKED = { solutions: 10_000, nodes: 100_000 };

export interface RisingCount extends Count {
  rising: boolean;
  /** Stops the count, or sets it going with no limit. */
  toggle: () => void;
}

/** For a draft that is known to have two solutions or more. */
function useCount(draft?: Draft): RisingCount {
  const [told, setTold] = useState<{ draft?: Draft; going: boolean; count: number }>();
  const asked = told?.draft === draft ? told : undefined;
  const limits = asked ? ([] as const) : ([UNASKED.solutions, UNASKED.nodes] as const);
  const { answer, progress, pending } = useAnswer(
    'countSolutions',
    draft && asked?.going !== false ? [draft, ...limits] : undefined,
  );
  const count = Math.max(2, asked?.count ?? 0, answer?.count ?? progress?.done ?? 0);
  return {
    count,
    exact: !!answer?.exact,
    rising: pending,
    toggle: () => setTold({ draft, going: !pending, count }),
  };
}

/** Which step of the solving path the board shows. An edit makes another path, and forgets the choice. */
function useChosenStep(draft: Draft) {
  const [chosen, setChosen] = useState<{ draft: Draft; index: number }>();
  return {
    index: chosen?.draft === draft ? chosen.index : undefined,
    choose: (index: number) => setChosen({ draft, index }),
  };
}

/** What the worker says of the draft. The rest waits for the verdict, and an edit cancels it all. */
export function useAnalysis(draft: Draft, view: View, ownFog?: Draft['ownFog']) {
  const verdict = useAnswer('verdict', [draft]);
  const { answer } = verdict;
  const unique = answer?.result === 'one';
  const solvable = unique || answer?.result === 'several';
  const plan = solvable ? answer.plan : undefined;
  const planned = useMemo(() => ({ ...draft, plan }), [draft, plan]);
  const played = useMemo(() => (ownFog ? withOwnFog({ ...draft, ownFog }) : draft), [draft, ownFog]);
  const after = <T>(live: LiveAnswer<T>) => ({ ...live, pending: live.pending || verdict.pending });
  return {
    verdict,
    count: useCount(answer?.result === 'several' ? draft : undefined),
    clash: after(useAnswer('clash', answer?.result === 'none' ? [draft] : undefined)),
    possible: after(usePossibleDigits(solvable && view === 'possible' ? planned : undefined)),
    ambiguity: after(useAnswer('ambiguity', unique ? [draft, answer.solution] : undefined)),
    /** The draft as the path has it, under any fog. */
    played,
    path: after(useAnswer('solvingPath', unique ? [played] : undefined)),
    step: useChosenStep(played),
    needless: after(useAnswer('needlessClues', solvable ? [planned] : undefined)),
  };
}
