import { jsonValue } from '../common/data';
import { checkDepth } from '../common/limits';

const LONG_KEYS = new Map(
  Object.entries({
    ce: 'cells',
    ca: 'cages',
    re: 'regions',
    v: 'value',
    cs: 'cellSize',
    t: 'title',
    te: 'text',
    l: 'lines',
    a: 'arrows',
    o: 'overlays',
    u: 'underlays',
    ct: 'center',
    w: 'width',
    h: 'height',
    r: 'rounded',
    c: 'color',
    c1: 'borderColor',
    c2: 'backgroundColor',
    fs: 'fontSize',
    th: 'thickness',
    hl: 'headLength',
    wp: 'wayPoints',
    vd: 'videos',
    d: 'duration',
    d2: 'd',
  }),
);

const WORDS = new Map(Object.entries({ t: 'true', f: 'false', '#0': '"#000000"', '#F': '"#FFFFFF"' }));

/** A quoted string, a punctuation mark, or a bare word. An unclosed string runs to the end. */
const TOKEN = /'(?:[^'\\]+|\\[^]?)*'?|"(?:[^"\\]+|\\[^]?)*"?|[[\]{},:]|[^\s'"[\]{},:]+/g;

const doubleQuoted = (token: string): string =>
  token.startsWith("'")
    ? token.replace(/\\[^]|["']/g, (piece) => ({ "\\'": "'", '"': '\\"', "'": '"' })[piece] ?? piece)
    : token;

/** A token as JSON spells it. One that is no shorthand stays no JSON. */
function inJson(token: string, before?: string, after?: string): string {
  if (after === ':' && !/^[[\]{},:]/.test(token)) {
    const key = /^["']/.test(token) ? jsonValue(doubleQuoted(token)) : token;
    return typeof key === 'string' ? JSON.stringify(LONG_KEYS.get(key) ?? key) : token;
  }
  // Every empty slot of a list is an empty object, the one after the last comma too.
  if ((token === ',' || token === ']') && (before === ',' || before === '[')) return `{}${token}`;
  if (before === ':' && /^[\da-f]{6}$/i.test(token)) return `"#${token}"`;
  return WORDS.get(token) ?? (token.startsWith('#') ? JSON.stringify(token) : doubleQuoted(token));
}

/** The value of a text in SudokuPad's shorthand, with its keys spelt out; undefined if it is not one. */
export function shorthandValue(text: string): unknown {
  const tokens = text.match(TOKEN) ?? [];
  let depth = 0;
  for (const token of tokens)
    checkDepth((depth += Number('[{'.includes(token)) - Number(']}'.includes(token))));
  return jsonValue(tokens.map((token, i) => inJson(token, tokens[i - 1], tokens[i + 1])).join(' '));
}
