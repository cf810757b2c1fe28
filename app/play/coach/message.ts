import type { ReactNode } from 'react';
import type { Ink } from '../../board/layers/Notation';
import type { Jottings } from '../../../src/puzzle/jottings';
import type { Cell } from '../../../src/grid/board';
import type { Position } from '../../../src/puzzle/position';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import type { Solution } from '../../../src/puzzle/solution';
import type { Answer, Arguments, Conflict, Focus, Question, Reason } from '../../../src/worker/api';
import type { GameStore } from '../../game/game';
import type { Tone } from '../../ui/Note';

export interface Choice {
  label: string;
  run: () => void;
  /** The letter key that takes it. */
  key?: string;
  /** It only turns a page, so quick presses all count. */
  repeats?: boolean;
}

/** What the page has to say, and what the board shows meanwhile. */
export interface Message {
  tone: Tone;
  title: string;
  lines?: string[];
  /** What the step prepares for. */
  leadsTo?: Reason;
  /** The proof, which Why? opens. */
  why?: Reason[];
  /** The board that the proof speaks of, where `preview` already shows the outcome. */
  premises?: Position;
  /** A line with no card round it and no choice but `next`, so that the pad stays in reach. */
  brief?: boolean;
  /** It asks the player to look at the rules, which a small screen then shows as well. */
  withRules?: boolean;
  /** The next stage. Pressing the button that began the conversation goes there too. */
  next?: Choice;
  back?: Choice;
  /** Choices that are never taken by the button that began the conversation. `main` changes the board. */
  main?: Choice;
  other?: Choice;
  /** Further reading, set apart from the rest. */
  aside?: Choice;
  /** The engine is at work, and closing the message cancels it. */
  busy?: boolean;
  /** The message outlives a change to the board. */
  lasting?: boolean;
  lit?: Focus;
  conflicts?: readonly Conflict[];
  /** Shown instead of the game, which cannot be edited meanwhile. */
  preview?: Position;
  /** The board that a what-if starts from. All that the preview adds to it is drawn in the ink of a trial. */
  supposedOn?: Position;
  /** Shown with the preview. */
  puzzle?: Puzzle;
  jottings?: Jottings;
  ink?: Ink;
  /** Controls of its own, under the text. */
  controls?: ReactNode;
  /** The cells that the step changes. */
  changed?: Cell[];
  /** The finished grid, whose loops the pigeon flies round. */
  solution?: Solution;
}

export function formOf(message?: Message): 'empty' | 'brief' | 'card' {
  if (!message) return 'empty';
  return message.brief || message.busy ? 'brief' : 'card';
}

/** The one that a card shows as its main button, and that Enter takes. */
export const mainChoiceOf = (message?: Message): Choice | undefined => message?.main ?? message?.next;

/** One exchange with the player. It falls silent once another begins, or the board changes under it. */
export interface Conversation {
  game: GameStore;
  say: (message: Message) => void;
  /** Shows `waiting` if the answer is slow in coming. Rejects if the conversation is over by then. */
  ask: <Q extends Question>(question: Q, args: Arguments<Q>, waiting?: Message) => Promise<Answer<Q>>;
  /** Carries this conversation on. */
  goOn: (part: Topic) => void;
  /** Ends this conversation and begins another. */
  turnTo: (topic: Topic) => void;
  /** Ends it with one line, which outlasts the change to the board that it reports. */
  report: (message: Message) => void;
}

export type Topic = (conversation: Conversation) => void | Promise<void>;
