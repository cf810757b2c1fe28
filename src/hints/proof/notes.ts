// Inside a what-if the board has notes that the player never made, and a line must not call those theirs.
import type { Knowledge } from '../knowledge/knowledge';

/** Whether a board shows the note in question. */
type Shown = (k: Knowledge) => boolean;

/** The player's own board shows it. */
export const isOwnNote = ({ beforeWhatIf }: Knowledge, isShown: Shown): boolean =>
  !beforeWhatIf || isShown(beforeWhatIf);

export const inWhatIf = (clause: string): string => `by now in this what-if, ${clause}`;

/** "your notes say that cage A holds a 5". */
export const notedText = (k: Knowledge, clause: string, isShown: Shown): string =>
  isOwnNote(k, isShown) ? `your notes say that ${clause}` : inWhatIf(clause);
