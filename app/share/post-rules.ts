import { compile } from '../../src/problem/compile';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { fogText, rulesText } from '../../src/puzzle/rules-text';
import { markup, type Markup } from './markup';

interface Paragraph {
  heading?: string;
  text: string;
}

/** The setter's words, and unless they replace it, ours for every rule in force, even one that starts in the fog. */
function paragraphsOf(puzzle: Puzzle): Paragraph[] {
  const ours = puzzle.ownWording ? [] : [...rulesText(compile(puzzle)), ...fogText(puzzle)];
  return [
    ...puzzle.prose.split(/\n\s*\n/).flatMap((text) => (text.trim() ? { text: text.trim() } : [])),
    ...ours.map(({ heading, look, text }) => ({ heading: `${heading}${look ? ` (${look})` : ''}:`, text })),
  ];
}

export const rulesAsText = (puzzle: Puzzle): string =>
  paragraphsOf(puzzle)
    .map(({ heading, text }) => (heading ? `${heading} ${text}` : text))
    .join('\n\n');

export const rulesAsMarkup = (puzzle: Puzzle): Markup[] =>
  paragraphsOf(puzzle).map(({ heading, text }) => {
    const lines = text.split('\n').map((line, n) => markup`${n > 0 && markup`<br>\n`}${line}`);
    return markup`<p>${!!heading && markup`<b>${heading}</b> `}${lines}</p>\n`;
  });

/** The rules, and then a link for each site that has one. */
export function postAsHtml(puzzle: Puzzle, links: Record<string, string | undefined>): string {
  const anchors = Object.entries(links).map(
    ([site, link]) => !!link && markup`<p><a href="${link}">Solve it in ${site}</a></p>\n`,
  );
  return markup`${rulesAsMarkup(puzzle)}${anchors}`.source;
}
