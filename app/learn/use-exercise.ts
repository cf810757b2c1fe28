import { useMemo, useState } from 'react';
import { listKey } from '../../src/puzzle/facts';
import { afterMoves, type Move } from '../../src/puzzle/position';
import type { Objection } from '../../src/worker/api';
import { useAnswer } from '../engine/use-answer';
import { FIRST_CONTROLS, situationOf, type Controls, type Update } from '../play/controls/controls';
import { fixedControls } from './gestures';
import { answerTo, changesIn, isMet, tryName, unwanted } from './goal';
import { noting } from './lessons/shorthand';
import type { Exercise } from './lessons/step';

const VERDICTS: Record<Objection['verdict'], string> = {
  wrong: 'That cannot be right.',
  open: 'That may be so, but it is not what we are looking for.',
};

/** What to say of a wrong try, once it is known. */
function useObjection({ puzzle, position, goal, objections, nudge }: Exercise, made: Move, tried?: Move) {
  const [first] = tried ? unwanted(puzzle, goal, tried) : [];
  const own = first && objections?.[tryName(puzzle, first)];
  // A list claims nothing true until it is whole, so an entry is tried by itself.
  const before = useMemo(
    () => afterMoves(position, [made.filter((change) => !('note' in change && listKey(change.note)))]),
    [position, made],
  );
  const { answer, error } = useAnswer('objectionTo', tried && !own ? [puzzle, before, tried] : undefined);
  if (own) return { text: own };
  if (error) return { text: `${VERDICTS.open} ${nudge}` };
  return (
    answer && { text: `${answer.reason ?? VERDICTS[answer.verdict]} ${nudge}`, conflicts: answer.conflicts }
  );
}

/**
 * The play of one exercise. Only right moves are kept: a wrong one is shown with the objection to it until the next
 * gesture, so the board never holds two tries, and nothing else passes judgement on it.
 */
export function useExercise(exercise: Exercise, done: boolean, onMet: () => void) {
  const { puzzle, goal, reward } = exercise;
  const start: Controls = { ...FIRST_CONTROLS, selection: goal.selection ?? [] };
  const [controls, setControls] = useState(start);
  const [made, setMade] = useState<Move>(done ? answerTo(goal) : []);
  const [tried, setTried] = useState<Move>();
  const position = useMemo(() => afterMoves(exercise.position, [made]), [exercise, made]);
  const meets = (move: Move) =>
    goal.any ? move.length > 0 : isMet(goal, afterMoves(exercise.position, [move]));
  const met = meets(made);
  const situation = situationOf(
    { puzzle, position, jottings: {}, moves: [], cursor: 0 },
    { ...controls, ...fixedControls(goal) },
  );

  function keep(move: Move) {
    setMade([...made, ...move]);
    if (meets([...made, ...move])) onMet();
  }

  function apply({ move = [], ...changes }: Update) {
    if (met) return;
    const added = changesIn(goal, position, move);
    const wrong = unwanted(puzzle, goal, added).length > 0;
    setControls((now) => ({ ...now, ...changes }));
    setTried(wrong ? added : undefined);
    if (added.length && !wrong) keep(added);
  }

  const { pendingMove } = controls;
  const shown = useMemo(
    () => afterMoves(position, [met ? noting(...(reward ?? [])) : (pendingMove ?? tried ?? [])]),
    [position, met, reward, pendingMove, tried],
  );
  return {
    situation,
    shown,
    met,
    /** It was met by a true answer other than those wanted. */
    otherwise: met && !isMet(goal, position),
    /** Part of the answer is on the board. */
    begun: made.length > 0,
    objection: useObjection(exercise, made, tried),
    apply,
    showAnswer: () => {
      setTried(undefined);
      keep(answerTo(goal));
    },
    restart: () => {
      setMade([]);
      setControls(start);
    },
  };
}
