// The library, in order: what each puzzle is to be.
import type { HumanLevel, Kind } from '../../src/puzzle/puzzle';
import type { Wishes } from '../../src/puzzle/wishes';

interface Design extends Wishes {
  /** The lengths of the loops, or the size of the hidden cages. With neither, the generator chooses. */
  cages?: number[] | number;
  noGivens?: true;
  /** The level of its hardest step, where its effort is to put it on a higher one. */
  steps?: HumanLevel;
  /** It uses the label's total, and has no one solution without the label. */
  needsLabel?: true;
  /** How many puzzles to choose among, where the usual few were not enough. */
  candidates?: number;
}

export interface Place extends Design {
  title: string;
  kind: Kind;
  level: HumanLevel;
}

const TURNED = { symmetry: 'half-turn' } as const;
const MIRRORED = { symmetry: 'left-right' } as const;

const places = (kind: Kind, level: HumanLevel, ...rows: (string | [string, Design])[]): Place[] =>
  rows.map((row) =>
    typeof row === 'string' ? { title: row, kind, level } : { title: row[0], kind, level, ...row[1] },
  );

/** A bare title is a puzzle from an earlier release. A title is never used for a second puzzle. */
export const PLACES: Place[] = [
  ...places(
    'pigeon',
    'easy',
    ['First Post', { size: 6, cages: [3], needsLabel: true }],
    ['Wish You Were Here', { size: 6, cages: [3], needsLabel: true, breakIn: 'labelled-pair' }],
    ['Three Replies', { size: 6, cages: [4], needsLabel: true }],
  ),
  ...places('pigeon', 'medium', ['Test Flight', { size: 6, cages: [5], ...MIRRORED }]),
  ...places('shapes', 'easy', ['Window Box', { size: 6, cages: 3 }], ['Toy Bricks', { size: 6, cages: 4 }]),
  ...places('shapes', 'medium', ['Kitchen Garden', { size: 6, cages: 3, ...TURNED }]),
  ...places(
    'hidden-pigeon',
    'easy',
    ['Ready or Not', { size: 6, cages: [3], ...MIRRORED }],
    ['Up the Chimney', { size: 6, cages: [4] }],
  ),
  ...places('hidden-pigeon', 'medium', ['Hunt the Thimble', { size: 6, cages: [4], ...TURNED }]),

  ...places(
    'pigeon',
    'easy',
    ['Leaving the Nest', { cages: [4], breakIn: 'tens-digit', needsLabel: true }],
    ['Over the Fence', { cages: [4], breakIn: 'labelled-pair' }],
    ['Twopenny Blue', { cages: [5], breakIn: 'postcode' }],
    ['Bulk Mail', { cages: [5], breakIn: 'big-cage' }],
    ['Boundary Wall', { cages: [5], breakIn: 'edge' }],
    ['Last Collection', { cages: [3, 3], breakIn: 'no-one' }],
  ),
  ...places(
    'pigeon',
    'medium',
    ['Reply Paid', { cages: [2, 6], ...MIRRORED, breakIn: 'loop-of-two' }],
    ['Sorting Office', { cages: [3, 5], breakIn: 'postcode' }],
    ['Chimney Pots', { cages: [3, 5], ...TURNED, breakIn: 'big-cage' }],
    ['Parapet', { cages: [3, 5], breakIn: 'edge' }],
    ['Sealing Wax', { cages: [8], breakIn: 'envelope' }],
    ['Exact Change', { cages: [3, 5], breakIn: 'loop-total' }],
  ),
  ...places(
    'pigeon',
    'hard',
    ['Turtle Doves', { cages: [2, 6], ...TURNED, breakIn: 'loop-of-two' }],
    ['Heavy Weather', { cages: [3, 6], ...MIRRORED, breakIn: 'big-cage' }],
    ['Counting House', { cages: [8], breakIn: 'loop-total' }],
    ['Under Separate Cover', { cages: [3, 5], breakIn: 'envelope' }],
    ['White Cliffs', { cages: [3, 6] }],
    'Dead Reckoning',
    'Clear Skies',
  ),
  ...places(
    'pigeon',
    'expert',
    ['Barnstormer', { cages: [4, 4], ...TURNED }],
    ['Tumbler', { cages: [2, 7], ...MIRRORED, breakIn: 'loop-of-two' }],
    ['Trade Winds', { cages: [3, 6], breakIn: 'no-one' }],
    ['Sealed Orders', { cages: [2, 6], ...TURNED, breakIn: 'envelope' }],
    ['Great Circle', { cages: [9] }],
    ['Long Haul', { cages: [3, 6] }],
    ['Far-Flung', { cages: [3, 7], breakIn: 'big-cage' }],
  ),

  ...places(
    'shapes',
    'easy',
    ['Flower Beds', { cages: 3, ...MIRRORED }],
    ['Garden Path', { cages: 3, breakIn: 'way-to-digit' }],
    ['Picket Fence', { cages: 3, ...TURNED, breakIn: 'every-shape' }],
    ['Double Glazing', { cages: 3, breakIn: 'pair-in-cage' }],
    ['Sandcastles', { cages: 4, ...MIRRORED }],
    'Stepping Stones',
  ),
  ...places(
    'shapes',
    'medium',
    'Ink Blot',
    ['Herringbone', { cages: 4, ...TURNED, breakIn: 'every-shape' }],
    ['Towpath', { cages: 4, breakIn: 'way-to-digit' }],
    ['Semi-Detached', { cages: 3, ...TURNED, breakIn: 'pair-in-cage' }],
    ['Long Shadows', { cages: 3, breakIn: 'digit-in-cage' }],
    'Topiary',
  ),
  ...places(
    'shapes',
    'hard',
    ['Rose Window', { cages: 3, ...TURNED, breakIn: 'digit-in-cage' }],
    ['Hillside', { cages: 3, ...MIRRORED }],
    ['Bridleway', { cages: 4, breakIn: 'way-to-digit' }],
    ['Common Land', { cages: 3 }],
    ['Clean Slate', { cages: 3, noGivens: true, steps: 'medium' }],
    ['Bare Boards', { cages: 3, noGivens: true, steps: 'medium' }],
    ['Empty Quarter', { cages: 3, noGivens: true }],
  ),
  ...places(
    'shapes',
    'expert',
    ['Arabesque', { cages: 4, ...TURNED, breakIn: 'every-shape' }],
    ['Folding Screen', { cages: 4, ...MIRRORED, breakIn: 'way-to-digit' }],
    ['Great Plains', { cages: 4 }],
    ['Border Country', { cages: 3, ...TURNED, breakIn: 'digit-in-cage' }],
    ['Salt Flats', { cages: 4, ...TURNED, breakIn: 'every-shape' }],
    ['Uncharted', { cages: 3, noGivens: true }],
  ),

  ...places(
    'hidden-pigeon',
    'easy',
    ['In the Wings', { cages: [3], breakIn: 'tens-digit' }],
    ['Confidants', { cages: [3], ...MIRRORED, breakIn: 'labelled-pair' }],
    ['Big and Bashful', { cages: [3], ...TURNED, breakIn: 'big-cage' }],
    ['Empty Perch', { cages: [3], ...MIRRORED, breakIn: 'no-one' }],
    ['Thicket', { cages: [3], ...TURNED }],
    ['Trail of Seed', { cages: [4], breakIn: 'way-to-digit' }],
  ),
  ...places(
    'hidden-pigeon',
    'medium',
    'Net Curtains',
    ['Brown Paper', { cages: [2, 4], ...TURNED, breakIn: 'big-cage' }],
    ['Back Stairs', { cages: [2, 4], ...MIRRORED, breakIn: 'way-to-digit' }],
    ['Secret Handshake', { cages: [2, 3], ...TURNED }],
    ['Tryst', { cages: [2, 3], ...TURNED, breakIn: 'loop-of-two' }],
  ),
  ...places(
    'hidden-pigeon',
    'hard',
    ['Masquerade', { cages: [2, 4], ...TURNED, breakIn: 'loop-of-two' }],
    ['Cooked Books', { cages: [3, 4], ...MIRRORED, breakIn: 'loop-total' }],
    ['Trojan Pigeon', { cages: [2, 4], ...MIRRORED }],
    ['Priest Hole', { cages: [6], ...MIRRORED }],
    ['Accomplice', { cages: [3, 4], ...MIRRORED }],
    ['Steamed Open', { cages: [2, 4], ...TURNED }],
  ),
  ...places(
    'hidden-pigeon',
    'expert',
    ['Doppelganger', { cages: [2, 5], ...TURNED, breakIn: 'loop-of-two' }],
    ['Smoke and Mirrors', { cages: [2, 4], ...MIRRORED }],
    ['Numbered Account', { cages: [3, 4], breakIn: 'loop-total' }],
    ['Incognito', { cages: [3, 4], ...MIRRORED, breakIn: 'no-one' }],
    ['Safe House', { cages: [3, 4], ...TURNED }],
    ['Sleeper', { cages: [2, 5], ...MIRRORED }],
  ),

  ...places('pigeon', 'easy', ['Indian Summer', { cages: [4], rules: ['thermometer'] }]),
  ...places('pigeon', 'medium', ['Horse Post', { cages: [8], rules: ['anti-knight'] }]),
  ...places('pigeon', 'hard', [
    'Updraught',
    { cages: [8], rules: ['thermometer'], noGivens: true, steps: 'medium', candidates: 1 },
  ]),
  ...places('shapes', 'easy', ['Dominoes', { cages: 3, rules: ['difference', 'ratio'] }]),
  ...places('shapes', 'medium', ['Waymarks', { cages: 4, rules: ['arrow'] }]),
  ...places('shapes', 'hard', 'Roman Villa'),
  ...places('hidden-pigeon', 'easy', ['Murmurs', { cages: [4], rules: ['whispers'] }]),
  ...places('hidden-pigeon', 'medium', ['Chain Letter', { cages: [2, 4], rules: ['renban'] }]),
  ...places('hidden-pigeon', 'hard', ['Cold Trail', { cages: [6], rules: ['thermometer'] }]),
];

export const fileOf = ({ title }: Place): string =>
  `${title
    .toLowerCase()
    .match(/[a-z]+/g)!
    .join('-')}.rules.md`;
