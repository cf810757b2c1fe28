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

const WORDS = new Map<string, unknown>([
  ['t', true],
  ['f', false],
  ['#0', '#000000'],
  ['#F', '#FFFFFF'],
]);

/** A quoted string, a punctuation mark, or a bare word. An unclosed string runs to the end. */
const TOKEN = /'(?:[^'\\]+|\\[^]?)*'?|"(?:[^"\\]+|\\[^]?)*"?|[[\]{},:]|[^\s'"[\]{},:]+/g;

class Malformed extends Error {}

function malformed(): never {
  throw new Malformed();
}

function scalar(token: string): unknown {
  if (WORDS.has(token)) return WORDS.get(token);
  if (token.startsWith('#')) return token;
  const json = token.startsWith("'")
    ? token.replace(/\\[^]|["']/g, (piece) => ({ "\\'": "'", '"': '\\"', "'": '"' })[piece] ?? piece)
    : token;
  const value = jsonValue(json);
  return value === undefined ? malformed() : value;
}

function parse(tokens: string[]): unknown {
  let at = 0;
  const next = (): string => tokens[at++] ?? malformed();
  const continues = (closer: string): boolean => {
    const token = next();
    return token === ',' || (token === closer ? false : malformed());
  };

  function list(depth: number): unknown[] {
    const items: unknown[] = [];
    // Every empty slot is an empty object, the one after the last comma too.
    do items.push(tokens[at] === ',' || tokens[at] === ']' ? {} : value(depth));
    while (continues(']'));
    return items;
  }

  function field(depth: number): [string, unknown] {
    const token = next();
    const key = /^["']/.test(token) ? String(scalar(token)) : token;
    if (next() !== ':') malformed();
    const colour = /^[\da-f]{6}$/i.test(tokens[at]);
    return [LONG_KEYS.get(key) ?? key, colour ? `#${next()}` : value(depth)];
  }

  function record(depth: number): object {
    const fields: [string, unknown][] = [];
    if (tokens[at] === '}') next();
    else
      do fields.push(field(depth));
      while (continues('}'));
    return Object.fromEntries(fields);
  }

  function value(depth: number): unknown {
    const token = next();
    if (token !== '[' && token !== '{') return scalar(token);
    checkDepth(depth + 1);
    return token === '[' ? list(depth + 1) : record(depth + 1);
  }

  const whole = value(0);
  return at === tokens.length ? whole : malformed();
}

/** The value of a text in SudokuPad's shorthand, with its keys spelt out; undefined if it is not one. */
export function shorthandValue(text: string): unknown {
  try {
    return parse(text.match(TOKEN) ?? []);
  } catch (error) {
    if (error instanceof Malformed) return undefined;
    throw error;
  }
}
