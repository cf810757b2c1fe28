import { createToken, Lexer, type TokenType } from 'chevrotain';

/** The lexer drops a pattern's Unicode flag, so it is given a function. */
function matching(source: string) {
  const pattern = new RegExp(source, 'uy');
  return (text: string, offset: number) => {
    pattern.lastIndex = offset;
    return pattern.exec(text);
  };
}

const NAME_GOES_ON = String.raw`[\p{L}\d]|_(?!\{)`;

const pattern = (name: string, source: string, more?: object) =>
  createToken({ name, pattern: matching(source), line_breaks: false, ...more });

const category = (name: string) => createToken({ name, pattern: Lexer.NA });

export const NAME = pattern('a name', String.raw`\p{L}(?:${NAME_GOES_ON})*`);
export const NUMBER = pattern('a number', String.raw`\d+(?:\.\d+)?`);
export const STRING = pattern('a text', String.raw`"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`);
const BLANK = pattern('a space', String.raw`\s+|#.*`, { group: Lexer.SKIPPED });

/** Each with its spellings, of which the first is the plain one. A longer sign comes before one that it starts with. */
const spelt = (list: string) => list.split(/\s+/).map((spellings) => spellings.split('~'));

/** The signs between operands, weakest first. */
const STRENGTHS = [
  'iff~↔',
  'implies~→',
  'or~∨',
  'and~∧',
  '!=~≠ <=~≤ >=~≥ = < > in~∈ notin~∉ subset~⊆',
  'union~∪ intersect~∩',
  '+ -~−',
  '*~× / mod',
].map((signs, strength) => ({ signs: spelt(signs), token: category(`a sign of strength ${strength}`) }));

export const INFIXES = STRENGTHS.map(({ token }) => token);

const OTHERS = spelt(
  `-> not~¬ forall~∀ exists~∃ lambda~λ Σ Π empty~∅ if then else let where true false _{ ^ | ⌊ ⌋ ⟨ ⟩ ( ) [ ] { } , : ; .`,
);

function signToken(spellings: string[], categories: TokenType[]): TokenType {
  const sources = spellings.map((each) =>
    /^[a-z]/.test(each) ? `${each}(?!${NAME_GOES_ON})` : each.replace(/[.*+^|()[\]{}]/g, '\\$&'),
  );
  return pattern(spellings[0], sources.join('|'), { categories, label: `“${spellings[0]}”` });
}

const SIGNS = [
  ...OTHERS.map((spellings) => signToken(spellings, [])),
  ...STRENGTHS.flatMap(({ signs, token }) => signs.map((spellings) => signToken(spellings, [token]))),
];

const BY_NAME = new Map(SIGNS.map((token) => [token.name, token]));

/** By its plain spelling. */
export const sign = (spelling: string): TokenType => BY_NAME.get(spelling)!;

export const TOKENS = [BLANK, ...SIGNS, NAME, NUMBER, STRING, ...INFIXES];
