// The stored format, which docs/storage.md describes. Later releases must still open everything in fixtures/.
import * as v from 'valibot';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { THEMES } from '../settings/settings';
import { entrySchema } from './entry-schema';
import { PuzzleSchema } from '../../src/puzzle/schema';
import { wholeNumber } from '../../src/kinds/parts/kind';

export const VERSION = 3;

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The id for a game whose key is taken: two puzzles can share their clues, and differ in what was not read. */
export const spareId = (key: string): string => `${key}-${randomId()}`;

export const keyOfId = (id: string): string => id.split('-')[0];

/** Each version only adds to the one before, so one set of schemas reads them all. */
const version = wholeNumber(1, VERSION);
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const GameSchema = v.object({
  version,
  /** It begins with the key that the puzzle had when it was first saved, which is never worked out again. */
  id: v.string(),
  updated: time,
  puzzle: PuzzleSchema,
  notices: v.array(v.string()),
  /** It has only ever been opened by the editor's Test-play. */
  testPlay: v.optional(v.boolean()),
  /** The date whose daily it was started as. Another release may make another puzzle for that date. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  /** What the gallery shows, so that it need not replay every journal. */
  summary: v.object({
    started: v.boolean(),
    filled: v.number(),
    solved: v.boolean(),
    bestTime: v.optional(time),
  }),
});

/** The editor checks each step as it unpacks it, so that a damaged one does not cost the draft. */
const steps = v.optional(v.array(v.unknown()));

const DraftSchema = v.object({
  version,
  id: v.string(),
  updated: time,
  puzzle: PuzzleSchema,
  /** The editor checks these too. Their schema would bring the rules' whole reader to the first screen. */
  aids: v.optional(v.unknown()),
  undo: steps,
  redo: steps,
});

const flag = v.exactOptional(v.boolean());

const SettingsSchema = v.object({
  version,
  id: v.literal('settings'),
  updated: time,
  chosen: v.object({
    theme: v.exactOptional(v.picklist(THEMES)),
    colourBlind: flag,
    coordinates: flag,
    liveConflicts: flag,
    equalDigits: flag,
    clearMarks: flag,
    allTools: flag,
    moreTools: flag,
    showTimer: flag,
    shareAnswer: flag,
    offerTutorial: flag,
    warnOfClearing: flag,
  }),
});

/** Something in the course that the player has done or begun. */
const CourseSchema = v.object({
  version,
  id: v.string(),
  updated: time,
  done: v.boolean(),
  /** The play so far, where the step is a whole puzzle. The lesson checks it against that puzzle. */
  entries: steps,
});

/** One entry of a game's journal. Lines are replayed in order of `stamp`, then `tab`. */
export const lineSchema = ({ id, puzzle }: { id: string; puzzle: Puzzle }) =>
  v.object({ version, game: v.literal(id), stamp: time, tab: v.string(), entry: entrySchema(puzzle) });

export type JournalLine = v.InferOutput<ReturnType<typeof lineSchema>>;

export interface Records {
  games: v.InferOutput<typeof GameSchema>;
  drafts: v.InferOutput<typeof DraftSchema>;
  settings: v.InferOutput<typeof SettingsSchema>;
  course: v.InferOutput<typeof CourseSchema>;
}

export type Table = keyof Records;

export const SCHEMAS: { [T in Table]: v.GenericSchema<Records[T]> } = {
  games: GameSchema,
  drafts: DraftSchema,
  settings: SettingsSchema,
  course: CourseSchema,
};

export type GameRecord = Records['games'];
