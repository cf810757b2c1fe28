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

const SHORT_KEYS = new Map([...LONG_KEYS].map(([short, long]) => [long, short]));
const SHORT_WORDS = new Map([...WORDS].map(([short, long]) => [long, short]));

/** SudokuPad reads these as colours, whether they are text or a number. */
const SIX_HEX_DIGITS = /^[\da-f]{6}$/i;

/**
 * Plain data in the shorthand; undefined if SudokuPad would not read it back the same. Text keeps its double quotes,
 * which SudokuPad accepts, and which stop it from changing the quotes within.
 */
export function shorthandText(data: object): string | undefined {
  let isSafe = true;
  function textOf(value: unknown): string {
    // With nothing between them, the brackets would hold an empty object.
    if (Array.isArray(value))
      return `[${value.length ? value.map((item) => textOf(item).replace(/^\{\}$/, '')).join() : ' '}]`;
    if (typeof value === 'object' && value) return `{${Object.entries(value).map(fieldOf).join()}}`;
    if (SIX_HEX_DIGITS.test(String(value))) isSafe = false;
    // Its search for the end of a text knows no escapes.
    return JSON.stringify(value).replace(/\\["\\]/g, (escape) => (escape === '\\"' ? '\\u0022' : '\\u005c'));
  }
  function fieldOf([key, value]: [string, unknown]): string {
    const text = textOf(value);
    const name = SHORT_KEYS.get(key) ?? (/^[a-z\d]+$/i.test(key) ? key : JSON.stringify(key));
    return `${name}:${SHORT_WORDS.get(text) ?? text.replace(/^"#([\da-f]{6})"$/, '$1')}`;
  }
  const text = textOf(data);
  return isSafe ? text : undefined;
}
