import type { Tone } from '../ui/Note';
import type { Restored } from './backup';

export interface Report {
  tone: Tone;
  text: string;
}

/** What a restore did, in the player's words. It is green only if there is nothing to look into. */
export function reportOf({
  restored,
  kept,
  replaced,
  outranked,
  damaged,
  failed,
  settings,
  course,
}: Restored): Report {
  const parts = [
    failed > 0 &&
      'The backup could not all be restored: this browser’s storage is full or not answering. Keep the file, make room and try again.',
    `Games and drafts restored: ${restored + replaced}.`,
    replaced > 0 && `Of those, ${replaced} took the place of a different version, which is set aside below.`,
    outranked > 0 && `Set aside below, since the version here is further on: ${outranked}.`,
    kept > 0 && `Already up to date here: ${kept}.`,
    settings && 'Settings restored.',
    course && 'Progress in the course restored.',
    damaged > 0 && `Moves or records that could not be read: ${damaged}.`,
  ];
  const tone = failed ? 'danger' : damaged ? 'warning' : replaced || outranked ? 'info' : 'success';
  return { tone, text: parts.filter(Boolean).join(' ') };
}
