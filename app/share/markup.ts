/** HTML or SVG that is safe to write out. Only `markup` makes it. */
export interface Markup {
  source: string;
}

type Part = string | number | false | Markup | Part[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function sourceOf(part: Part): string {
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  if (typeof part === 'object') return part.source;
  return part === false ? '' : String(part).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}

/** A template whose strings stay text, between tags or in an attribute's double quotes. */
export const markup = (fixed: TemplateStringsArray, ...parts: Part[]): Markup => ({
  source: fixed.map((piece, n) => piece + sourceOf(parts[n] ?? false)).join(''),
});
