import { counted } from '../../../src/util/words';
import type { Check, Conflict, Completability } from '../../../src/worker/api';
import { timeText } from '../../game/clock';
import type { Game } from '../../game/game';
import { playedMoves } from '../../game/history';
import { COULD_NOT_TELL, UNSOLVABLE, type Conversation, type Message, type Topic } from './message';

const CONFLICTS_TOLD = 3;

export const conflictText = ({ rule, text }: Conflict): string => `${rule}: ${text}`;

/** Says that there is a mistake before it says where, and offers to go back to just before it. */
export function tellSetback(
  { game, say, turnTo }: Conversation,
  completability: Exclude<Completability, { result: 'completable' }>,
) {
  if (completability.result !== 'mistake')
    return say(completability.result === 'unknown' ? COULD_NOT_TELL : UNSOLVABLE);
  const { mistake, keep } = completability;
  const title = 'There is a mistake.';
  const rewind = {
    label: 'Rewind to before it',
    run() {
      const taken = counted(game.getState().cursor - keep, 'move');
      game.getState().rewind(keep);
      turnTo(({ say }) =>
        say({ tone: 'info', title: `Took back ${taken}.`, lines: ['Redo brings them back.'], brief: true }),
      );
    },
  };
  const showWhere = () => say({ tone: 'danger', title, lines: [mistake.text], lit: mistake, main: rewind });
  say({
    tone: 'danger',
    title,
    lines: ['A digit, centre mark or note has ruled out the answer.'],
    next: { label: 'Show where', run: showWhere },
    other: rewind,
  });
}

const lookAhead: Topic = async (conversation) => {
  const state = conversation.game.getState();
  const completability = await conversation.ask('completability', [state.puzzle, playedMoves(state)], {
    tone: 'info',
    title: 'Looking ahead…',
  });
  if (completability.result !== 'completable') return tellSetback(conversation, completability);
  conversation.say({
    tone: 'success',
    title: 'This can still be completed.',
    lines: ['Your digits, centre marks and notes all hold.'],
    brief: true,
  });
};

function recordText({ revealed, elapsed, hintsUsed, bestTime }: Game): string {
  if (revealed) return 'The solution was shown, so this sets no best time.';
  const best = bestTime !== undefined && bestTime < elapsed ? ` Your best is ${timeText(bestTime)}.` : '';
  return `Time ${timeText(elapsed)}, with ${counted(hintsUsed, 'hint')}.${best}`;
}

export function tellSolved(
  { game, say }: Conversation,
  check: Extract<Check, { result: 'solved' }>,
  ...more: string[]
) {
  const { solution, wrongNotes } = check;
  game.getState().markSolved();
  const notes = wrongNotes ? [`Every digit is right, but a note is not. ${wrongNotes.text}`] : [];
  say({
    tone: 'success',
    title: 'Solved!',
    lines: [recordText(game.getState()), ...notes, ...more],
    lit: wrongNotes,
    solution,
  });
}

function brokenMessage(conflicts: readonly Conflict[]): Message {
  const untold = conflicts.length - CONFLICTS_TOLD;
  return {
    tone: 'danger',
    title: 'A rule is broken.',
    lines: [
      ...conflicts.slice(0, CONFLICTS_TOLD).map(conflictText),
      ...(untold > 0 ? [`And ${untold} more.`] : []),
    ],
    conflicts,
  };
}

function checkNow({ game, ask }: Conversation) {
  const { puzzle, position } = game.getState();
  return ask('check', [puzzle, position], { tone: 'info', title: 'Testing every rule…' });
}

export const check: Topic = async (conversation) => {
  const { say } = conversation;
  const answer = await checkNow(conversation);
  const next = (label: string) => ({ label, run: () => conversation.goOn(lookAhead) });
  if (answer.result === 'solved') tellSolved(conversation, answer);
  else if (answer.result === 'broken')
    say({ ...brokenMessage(answer.conflicts), next: next('Find the mistake') });
  else if (answer.result === 'unbroken')
    say({ tone: 'info', title: 'No rule is broken yet.', next: next('Can it be completed?') });
  else say(COULD_NOT_TELL);
};

/** What is said, unasked, once every cell has a digit. */
export const announceFinish: Topic = async (conversation) => {
  const answer = await checkNow(conversation);
  if (answer.result === 'solved') tellSolved(conversation, answer);
  else if (answer.result !== 'broken') conversation.say(COULD_NOT_TELL);
  else {
    const lines = answer.conflicts.slice(0, 1).map(conflictText);
    conversation.say({
      ...brokenMessage(answer.conflicts),
      title: 'The grid is full, but a rule is broken.',
      lines,
      brief: true,
    });
  }
};
