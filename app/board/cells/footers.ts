// Breaks the player's notes into lines that a cell can hold.
import { emsOf } from '../geometry/typeface';

/** A list: "has 1,2". Each of its lines starts with `lead`, so it reads rightly wherever it lands. */
export interface Note {
  lead: string;
  items: readonly (string | number)[];
  joint: string;
  tail?: string;
  /** One item is true, not all. Later lines start with "or", lest they read as claims of their own. */
  either?: boolean;
}

export const plainNote = (text: string): Note => ({ lead: '', items: text ? [text] : [], joint: '' });

export const MORE = '…';

function linesOf(
  { lead, items, joint, tail = '', either }: Note,
  ems: number,
  most = Infinity,
  cut = false,
): string[] {
  const lines: string[] = [];
  for (let from = 0; from < items.length && lines.length < most;) {
    const isLast = lines.length === most - 1;
    const upTo = (to: number) =>
      (either && from ? 'or ' : lead) +
      items.slice(from, to).join(joint) +
      (isLast && (cut || to < items.length) ? MORE : '') +
      tail;
    let to = items.length;
    while (to > from + 1 && emsOf(upTo(to)) > ems) to--;
    lines.push(upTo(to));
    from = to;
  }
  return lines;
}

/** At most `most` lines, `ems` wide. Every note gets a line before any gets two, and what is cut ends in "…". */
export function wrapped(notes: readonly Note[], ems: number, most: number): string[] {
  const all = notes.filter(({ items }) => items.length);
  let spare = Math.max(0, most - all.length);
  return all.slice(0, most).flatMap((note, n) => {
    const lines = linesOf(note, ems, 1 + spare, n === most - 1 && all.length > most);
    spare -= lines.length - 1;
    return lines;
  });
}
