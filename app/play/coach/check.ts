import { confirming } from '../../../src/puzzle/choices';
import { openQuestions, rulesRead } from '../../../src/problem/report';
import { reviewOf } from '../../../src/problem/review';
import type { Basis } from '../../../src/puzzle/puzzle';
import { counted, timeText } from '../../../src/util/words';
import type { Check, Conflict, Completability } from '../../../src/worker/api';
import { timeShown } from '../../game/clock';
import type { Game } from '../../game/game';
import { puzzleInPlay } from '../../game/trials';
import { playedMoves } from '../../game/history';
import { copyResult } from '../../record/result-line';
import { nameIdea } from './break-in';
import { wayToMend } from './edits';
import type { Conversation, Message, Topic } from './message';
import {
  caveatFor,
  COULD_NOT_TELL,
  noSolution,
  NOTHING_READ_IS_BROKEN,
  ONLY_GRID_AS_READ,
  UNASKED_NODES,
  UNCONFIRMED,
} from './verdicts';

const CONFLICTS_TOLD = 3;

const LOOKING_AHEAD: Message = { tone: 'info', title: 'Looking ahead…' };

const conflictText = ({ rule, text }: Conflict): string => `${rule}: ${text}`;

/** The clues at fault take longer to find, so they follow. */
export const tellNoSolution: Topic = async ({ game, ask, say }) => {
  const { puzzle } = game.getState();
  const message = noSolution(puzzle);
  say(message);
  const cause = await ask('whyUnsolvable', [puzzle]);
  if (cause.length) say({ ...message, lines: [...cause, ...(message.lines ?? [])] });
};

/** Says that there is a mistake before it says where, and offers to go back to just before it. */
export async function tellSetback(
  conversation: Conversation,
  completability: Exclude<Completability, { result: 'completable' }>,
) {
  const { say, turnTo } = conversation;
  if (completability.result === 'unknown') return say(COULD_NOT_TELL);
  if (completability.result === 'unsolvable') return turnTo(tellNoSolution);
  const { mistake } = completability;
  const caveat = caveatFor(await basisForWording(conversation, LOOKING_AHEAD));
  const title = caveat.length ? 'There is a mistake, by the rules that were read.' : 'There is a mistake.';
  const mend = wayToMend(conversation, completability);
  const showWhere = () => say({ tone: 'danger', title, lines: [mistake.text], lit: mistake, main: mend });
  say({
    tone: 'danger',
    title,
    lines: caveat.length ? caveat : ['A digit, centre mark or note has ruled out the answer.'],
    next: { label: 'Show where', run: showWhere },
    other: mend,
  });
}

/** Only the wording depends on this, so a puzzle too hard to settle quickly gets the more careful words. */
export const basisForWording = ({ game, ask }: Conversation, waiting: Message) =>
  ask('basis', [game.getState().puzzle, UNASKED_NODES], waiting);

const COMPLETABLE_AS_READ: Message = {
  tone: 'info',
  title: 'This can be completed under the rules that were read.',
};

const COMPLETABLE: Record<Basis, Message> = {
  rules: {
    tone: 'success',
    title: 'This can still be completed.',
    lines: ['Your digits, centre marks and notes all hold.'],
  },
  answer: {
    tone: 'success',
    title: 'This can still be completed.',
    lines: ['It agrees with the setter’s answer.'],
  },
  reading: COMPLETABLE_AS_READ,
  none: COMPLETABLE_AS_READ,
};

const lookAhead: Topic = async (conversation) => {
  const state = conversation.game.getState();
  const completability = await conversation.ask(
    'completability',
    [puzzleInPlay(state), playedMoves(state)],
    LOOKING_AHEAD,
  );
  if (completability.result !== 'completable') return tellSetback(conversation, completability);
  const basis = await basisForWording(conversation, LOOKING_AHEAD);
  conversation.say({ ...COMPLETABLE[basis], brief: true });
};

function recordText(game: Game): string {
  const { revealed, attempt, shared, elapsed, hintsUsed, bestTime } = game;
  if (shared !== undefined) return 'This began from a shared position, so it sets no best time.';
  if (revealed)
    return `The solution was shown${attempt ? ', or an earlier attempt brought back' : ''}, so this sets no best time.`;
  const best = bestTime !== undefined && bestTime < elapsed ? ` Your best is ${timeText(bestTime)}.` : '';
  const reset = timeShown(game) < elapsed ? ` in all (${timeText(timeShown(game))} since the reset)` : '';
  return `Time ${timeText(elapsed)}${reset}, with ${counted(hintsUsed, 'hint')}.${best}`;
}

export function tellSolved(
  { game, say, goOn }: Conversation,
  check: Extract<Check, { result: 'solved' }>,
  ...more: string[]
) {
  const { basis, solution, wrongNotes } = check;
  game.getState().markSolved();
  const notes = wrongNotes ? [`Every digit is right, but a note is not. ${wrongNotes.text}`] : [];
  const confirmed = game.getState().puzzle.confirmed ? ['It keeps the rules that you confirmed.'] : [];
  const grounds = basis === 'answer' ? ['This is the setter’s answer.'] : confirmed;
  const { finish } = game.getState().puzzle;
  let lines = [...(finish ? [finish] : []), ...grounds, recordText(game.getState()), ...notes, ...more];
  const { journal, revealed } = game.getState();
  const other = journal && !revealed ? { label: 'Copy result', run: () => void copy() } : undefined;
  const solved: Message = { tone: 'success', title: 'Solved!', lines, lit: wrongNotes, solution, other };
  const show = (shown: string[]) => say({ ...solved, lines: (lines = shown) });
  const copy = async () => show([await copyResult(game.getState())]);
  say(solved);
  // The idea may come after the result has been copied, and must not take its place.
  goOn(nameIdea((idea) => show([...lines, idea])));
}

/** A full grid that breaks no rule that was read. If it is the only one, the player can vouch for those rules. */
export function tellUnconfirmed({ game, say }: Conversation, basis: 'reading' | 'none') {
  if (basis === 'none') return say(UNCONFIRMED);
  const { puzzle, choose } = game.getState();
  say({
    tone: 'info',
    title: ONLY_GRID_AS_READ,
    lines: [rulesRead(puzzle), ...openQuestions(puzzle)],
    main: { label: 'Confirm these rules', run: () => choose(confirming(puzzle, true)) },
    withRules: true,
  });
}

/** With no answer to vouch for the rules, words that were not understood may have changed the one that is broken. */
function misreadingCaveat({ game }: Conversation): string[] {
  const { puzzle } = game.getState();
  const { answer, doubted } = reviewOf(puzzle);
  return doubted.length && !answer && !puzzle.confirmed
    ? ['If the setter’s words say otherwise, switch that rule off in Rules.']
    : [];
}

function brokenMessage(conversation: Conversation, conflicts: readonly Conflict[]): Message {
  const untold = conflicts.length - CONFLICTS_TOLD;
  return {
    tone: 'danger',
    title: 'A rule is broken.',
    lines: [
      ...conflicts.slice(0, CONFLICTS_TOLD).map(conflictText),
      ...(untold > 0 ? [`And ${untold} more.`] : []),
      ...misreadingCaveat(conversation),
    ],
    conflicts,
  };
}

const TESTING: Message = { tone: 'info', title: 'Testing every rule…' };

/** Without a stored answer, the grid has only failed to lift the fog. */
const notTheAnswer = ({ game }: Conversation): Message => ({
  tone: 'danger',
  ...(reviewOf(game.getState().puzzle).answer
    ? { title: 'This is not the setter’s answer.', lines: [NOTHING_READ_IS_BROKEN] }
    : { title: 'Some of the fog has not lifted.', lines: ['No rule that is in view is broken.'] }),
});

function checkNow({ game, ask }: Conversation) {
  const state = game.getState();
  return ask('check', [puzzleInPlay(state), state.position], TESTING);
}

const lookingAhead = ({ goOn }: Conversation, label: string) => ({ label, run: () => goOn(lookAhead) });

async function tellChecked(conversation: Conversation, answer: Check): Promise<void> {
  const { say } = conversation;
  const findMistake = lookingAhead(conversation, 'Find the mistake');
  switch (answer.result) {
    case 'solved':
      return tellSolved(conversation, answer);
    case 'broken':
      return say({ ...brokenMessage(conversation, answer.conflicts), next: findMistake });
    case 'not-the-answer':
      return say({ ...notTheAnswer(conversation), next: findMistake });
    case 'unconfirmed':
      return tellUnconfirmed(conversation, answer.basis);
    case 'unknown':
      return say(COULD_NOT_TELL);
    case 'unbroken': {
      const basis = await basisForWording(conversation, TESTING);
      const title = basis === 'rules' ? 'No rule is broken yet.' : NOTHING_READ_IS_BROKEN;
      const next = lookingAhead(conversation, 'Can it be completed?');
      return say({ tone: 'info', title, next, brief: true });
    }
  }
}

export const check: Topic = async (conversation) => tellChecked(conversation, await checkNow(conversation));

/** What is said, unasked, once every cell has a digit. A wrong grid gets only a line, so that the pad stays in reach. */
export const announceFinish: Topic = async (conversation) => {
  const answer = await checkNow(conversation);
  if (answer.result === 'not-the-answer')
    return conversation.say({ ...notTheAnswer(conversation), brief: true });
  if (answer.result !== 'broken') return tellChecked(conversation, answer);
  conversation.say({
    ...brokenMessage(conversation, answer.conflicts),
    title: 'The grid is full, but a rule is broken.',
    lines: [conflictText(answer.conflicts[0]), ...misreadingCaveat(conversation)],
    brief: true,
  });
};
