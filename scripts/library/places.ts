// The library, in order: what each puzzle is to be.
import type { HumanLevel, Kind } from '../../src/puzzle/puzzle';
import type { Wishes } from '../../src/puzzle/wishes';

interface Design extends Wishes {
  /** The lengths of the loops, or the size of the hidden cages. With neither, the generator chooses. */
  cages?: number[] | number;
  noGivens?: true;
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

/** A bare title is a puzzle from the first release. A title is never used for a second puzzle. */
export const PLACES: Place[] = [
  ...places(
    'pigeon',
    'easy',
    'First Flight',
    'Breadcrumbs',
    'Round the Loft',
    'Short Hop',
    'Town Square',
    'Home by Tea',
  ),
  ...places(
    'pigeon',
    'medium',
    'Rooftops',
    ['Wing to Wing', { cages: [2, 6], ...MIRRORED }],
    'Second Delivery',
    ['Carousel', { cages: [3, 5], ...TURNED }],
    'The Dovecote',
    'Night Mail',
  ),
  ...places(
    'pigeon',
    'hard',
    ['Figure of Eight', { cages: [8], ...TURNED }],
    ['Flying Formation', { cages: [3, 6], ...MIRRORED }],
    ['Excess Postage', { cages: [9] }],
    'Channel Crossing',
    'Dead Reckoning',
    'Clear Skies',
  ),
  ...places(
    'pigeon',
    'expert',
    ['Barrel Roll', { cages: [4, 6], ...TURNED }],
    ['Spread Eagle', { cages: [9], ...MIRRORED }],
    ['Eye of the Storm', { cages: [10], ...TURNED }],
    ['Dead Letter Office', { cages: [3, 3, 4] }],
    ['Jet Stream', { cages: [3, 7] }],
    ['Last Post', { cages: [10] }],
  ),

  ...places(
    'shapes',
    'easy',
    'Twigs',
    'Garden Walls',
    'Patchwork',
    'Stepping Stones',
    'Window Boxes',
    'Nest Building',
  ),
  ...places(
    'shapes',
    'medium',
    ['Knot Garden', { cages: 3, ...TURNED }],
    ['Ink Blot', { cages: 4, ...MIRRORED }],
    ['Parquet', { cages: 4, ...TURNED }],
    ['Big Fields', { cages: 5 }],
    ['Topiary', { cages: 3, ...MIRRORED }],
    'Floor Plan',
  ),
  ...places(
    'shapes',
    'hard',
    ['Pinwheel', { cages: 3, ...TURNED }],
    ['Party Wall', { cages: 3, ...MIRRORED }],
    ['Right of Way', { cages: 4 }],
    ['Elbow Room', { cages: 3 }],
    'Open Ground',
    'Blank Canvas',
  ),
  ...places(
    'shapes',
    'expert',
    ['Kaleidoscope', { cages: 4, ...TURNED }],
    ['Hall of Mirrors', { cages: 4, ...MIRRORED }],
    ['Continental Drift', { cages: 5 }],
    ['Land Grab', { cages: 4 }],
    'Archipelago',
    'Out of Nothing',
  ),

  ...places(
    'hidden-pigeon',
    'easy',
    'Peekaboo',
    'Under the Eaves',
    'Morning Mist',
    'A Rustle in the Ivy',
    'Shy Birds',
    'Who Goes Coo?',
  ),
  ...places(
    'hidden-pigeon',
    'medium',
    ['Secret Admirer', { cages: [2, 3], ...TURNED }],
    ['Net Curtains', { cages: [2, 4], ...MIRRORED }],
    ['Sleight of Wing', { cages: [5], ...TURNED }],
    ['False Bottom', { cages: [3, 3], ...MIRRORED }],
    'Hide and Beak',
    'Dusk Patrol',
  ),
  ...places(
    'hidden-pigeon',
    'hard',
    ['Masked Ball', { cages: [2, 5], ...TURNED }],
    ['Two-Way Mirror', { cages: [3, 4], ...MIRRORED }],
    ['Revolving Door', { cages: [6], ...TURNED }],
    ['Decoy', { cages: [4, 4], ...MIRRORED }],
    ['Poste Restante', { cages: [7] }],
    'Cloak and Feather',
  ),
  ...places(
    'hidden-pigeon',
    'expert',
    ['Double Bluff', { cages: [3, 4], ...TURNED }],
    ['Looking Glass', { cages: [2, 5], ...MIRRORED }],
    ['Wheels Within Wheels', { cages: [4, 4], ...TURNED }],
    ['Whiteout', { cages: [7] }],
    ['Deep Cover', { cages: [3, 5] }],
    ['Total Eclipse', { cages: [8] }],
  ),

  ...places(
    'pigeon',
    'easy',
    ['Hatchling', { size: 6, cages: [3] }],
    ['Postcard', { size: 6, cages: [4], ...MIRRORED }],
  ),
  ...places('pigeon', 'medium', ['Fledgling', { size: 6, cages: [5], ...MIRRORED }]),
  ...places(
    'shapes',
    'easy',
    ['Seed Tray', { size: 6, cages: 3, ...TURNED }],
    ['Building Blocks', { size: 6, cages: 4, ...MIRRORED }],
  ),
  ...places('shapes', 'medium', ['Pocket Park', { size: 6, cages: 3, ...TURNED }]),
  ...places(
    'hidden-pigeon',
    'easy',
    ['Little Secret', { size: 6, cages: [3], ...TURNED }],
    ['Egg Hunt', { size: 6, cages: [4], ...MIRRORED }],
  ),
  ...places('hidden-pigeon', 'medium', ['Sardines', { size: 6, cages: [4], ...TURNED }]),

  ...places('pigeon', 'easy', ['Warm Front', { cages: [5], rules: ['thermometer'] }]),
  ...places(
    'pigeon',
    'medium',
    ['Knight Flight', { cages: [8], rules: ['anti-knight'] }],
    ['Rising Thermals', { cages: [8], rules: ['thermometer'], noGivens: true }],
  ),
  ...places('pigeon', 'hard', ['Word of Beak', { cages: [9], rules: ['renban', 'whispers'] }]),
  ...places('shapes', 'easy', ['Polka Dots', { cages: 3, rules: ['difference', 'ratio'] }]),
  ...places(
    'shapes',
    'medium',
    ['Signposts', { cages: 4, rules: ['arrow'] }],
    ['Roman Villa', { cages: 3, rules: ['xv'], noGivens: true }],
  ),
  ...places('hidden-pigeon', 'easy', ['Stage Whisper', { cages: [4], rules: ['whispers'] }]),
  ...places('hidden-pigeon', 'medium', ['Paper Trail', { cages: [2, 4], rules: ['renban'] }]),
  ...places('hidden-pigeon', 'hard', ['Cold Case', { cages: [6], rules: ['thermometer'] }]),
];

export const fileOf = ({ title }: Place): string =>
  `${title
    .toLowerCase()
    .match(/[a-z]+/g)!
    .join('-')}.rules.md`;
