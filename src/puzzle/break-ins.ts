// The ideas that a puzzle can be built round.
import type { HumanLevel, Kind } from './puzzle';

export interface Idea {
  /** The hints' id and name for it. */
  technique: string;
  name: string;
  /** Where it can be asked for as the break-in: the puzzles that it opens often enough to be made in good time. */
  offered?: Partial<Record<Kind, readonly HumanLevel[]>>;
  /** Nearly every puzzle has it, so it is an idea only for an easy one. */
  isBasic?: true;
  /** It needs a short loop beside the main one, so it does not go with a wish for one loop. */
  needsShortLoop?: true;
  /** It needs the sums of 20 and more that only 9×9 has, or its room for two loops. */
  needsFullSize?: true;
}

const EASY = ['easy'] as const;
const FROM_HARD = ['hard', 'expert'] as const;
const ABOVE_EASY = ['medium', ...FROM_HARD] as const;
const EVERY = [...EASY, ...ABOVE_EASY];

/** Where an opening has several, the last of them here is its break-in. */
export const IDEAS: readonly Idea[] = [
  { technique: 'only-place-in-cage', name: 'Only place in a cage', isBasic: true },
  {
    technique: 'tens-digit',
    name: 'Every cage holds a 1 or 2',
    isBasic: true,
    offered: { pigeon: EASY, 'hidden-pigeon': EASY },
  },
  {
    technique: 'labelled-pair',
    name: 'The labelled pair',
    offered: { pigeon: EVERY, 'hidden-pigeon': EASY },
  },
  { technique: 'every-shape', name: 'In every shape', offered: { shapes: EVERY } },
  { technique: 'misfit', name: 'Cell that does not fit' },
  {
    technique: 'way-to-digit',
    name: 'The way to a digit',
    offered: { shapes: EVERY },
  },
  { technique: 'pair-in-cage', name: 'Pair in a cage', offered: { shapes: ABOVE_EASY } },
  { technique: 'equal-digits', name: 'Equal digits' },
  { technique: 'digit-in-cage', name: 'Digit that a cage must hold', offered: { shapes: ABOVE_EASY } },
  { technique: 'locked-in-cage', name: 'Digit locked in a cage' },
  {
    technique: 'loop-of-two',
    name: 'A loop of two',
    needsFullSize: true,
    needsShortLoop: true,
    offered: { pigeon: ABOVE_EASY, 'hidden-pigeon': ABOVE_EASY },
  },
  {
    technique: 'big-cage',
    name: 'Big cages',
    needsFullSize: true,
    offered: { pigeon: EVERY, 'hidden-pigeon': EVERY },
  },
  {
    technique: 'no-one',
    name: 'A cage with no 1',
    needsFullSize: true,
    offered: { pigeon: ABOVE_EASY },
  },
  { technique: 'edge', name: 'The edge', needsFullSize: true, offered: { pigeon: ABOVE_EASY } },
  { technique: 'postcode', name: 'The postcode', offered: { pigeon: EVERY } },
  { technique: 'only-predecessor', name: 'Only possible predecessor' },
  { technique: 'envelope', name: 'The envelope', offered: { pigeon: FROM_HARD } },
  {
    technique: 'loop-total',
    name: 'The loop’s total',
    needsShortLoop: true,
    offered: { pigeon: ABOVE_EASY, 'hidden-pigeon': FROM_HARD },
  },
  { technique: 'rule-of-nine', name: 'The rule of nine' },
  { technique: 'contested-cells', name: 'Contested cells' },
  { technique: 'shared-pair', name: 'Shared pair' },
  { technique: 'innies-outies', name: 'Innies and outies' },
];

export const ideaOf = (technique?: string): Idea | undefined =>
  IDEAS.find((idea) => idea.technique === technique);

/** Those that can be asked for, given the board's side, and the length of the one loop or the size of the cages. */
export const ideasFor = (
  kind: Kind,
  level: HumanLevel,
  { size, loop, cageSize }: { size: number; loop?: number; cageSize?: number },
): Idea[] =>
  // A cage of two cells has no shape to speak of.
  (cageSize === 2 ? [] : IDEAS).filter(
    ({ offered, needsShortLoop, needsFullSize }) =>
      offered?.[kind]?.includes(level) && !(loop && needsShortLoop) && !(size < 9 && needsFullSize),
  );

export const OFFERED_IDEAS = IDEAS.filter(({ offered }) => offered).map(({ technique }) => technique);
