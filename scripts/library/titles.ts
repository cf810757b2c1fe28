import type { HumanLevel, Kind } from '../../src/puzzle/puzzle';

/** A title for each place in the library. A shelf runs from its most givens to its fewest. */
export const TITLES: Record<Kind, Record<HumanLevel, string[]>> = {
  pigeon: {
    easy: ['First Flight', 'Breadcrumbs', 'Round the Loft', 'Short Hop', 'Town Square', 'Home by Tea'],
    medium: ['Rooftops', 'Second Delivery', 'Weathervane', 'Tailwind', 'Return to Sender', 'The Dovecote'],
    hard: [
      'Crosswind',
      'Night Mail',
      'Channel Crossing',
      'The Long Way Home',
      'Dead Reckoning',
      'Clear Skies',
    ],
    expert: [
      'Storm Warning',
      'Grand Tour',
      'Magnetic North',
      'Thousand-Mile Race',
      'Homing Instinct',
      'Thin Air',
    ],
  },
  shapes: {
    easy: ['Twigs', 'Garden Walls', 'Patchwork', 'Stepping Stones', 'Window Boxes', 'Nest Building'],
    medium: ['Allotments', 'Crazy Paving', 'Hedgerows', 'Wickerwork', 'Floor Plan', 'Blank Canvas'],
    hard: ['Dry Stone', 'Stained Glass', 'Boundary Dispute', 'Marquetry', 'Archipelago', 'Open Ground'],
    expert: [
      'Shifting Sands',
      'Pack Ice',
      'Fault Lines',
      'The Cartographer',
      'Terra Incognita',
      'Out of Nothing',
    ],
  },
  'hidden-pigeon': {
    easy: [
      'Peekaboo',
      'Under the Eaves',
      'Morning Mist',
      'A Rustle in the Ivy',
      'Shy Birds',
      'Who Goes Coo?',
    ],
    medium: ['Plain Envelope', 'Low Cloud', 'Hide and Beak', 'Dusk Patrol', 'Stool Pigeon', 'Invisible Ink'],
    hard: [
      'Pea-Souper',
      'Dead Drop',
      'Cloak and Feather',
      'Under the Radar',
      'No Fixed Abode',
      'Smoke Signals',
    ],
    expert: ['Radio Silence', 'Double Agent', 'New Moon', 'Ghost Flock', 'Flying Blind', 'Vanishing Point'],
  },
};
