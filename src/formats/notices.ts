import { quoted } from './refusal';

export const FOG_NOTICE = 'This puzzle was set with fog. All of its clues are shown here from the start.';

/** Names descriptive fields that we have no use for. */
export const unreadNotice = (keys: string[]): string[] =>
  keys.length ? [`These fields were not read: ${keys.map(quoted).join(', ')}.`] : [];
