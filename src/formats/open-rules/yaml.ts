import { Composer, isNode, Lexer, LineCounter, Parser } from 'yaml';
import { checkDepth } from '../common/limits';
import { at, refuse } from '../common/refusal';
import type { Block } from './document';

export interface Yaml {
  /** In the failsafe schema every scalar is a string, so that a title such as 2024, or a grid of digits, stays as typed. */
  value: unknown;
  /** Where a field is, for a message: "Line 7". */
  placeOf(...path: string[]): string;
}

/** Far more than any real header, but few enough that the parser's quadratic checks stay quick. */
const MAX_TOKENS = 30_000;

/** Feeds the parser a token at a time, to stop at a limit rather than at the end of the stack. */
function* boundedTokens(text: string, parser: Parser) {
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > MAX_TOKENS) refuse(`This YAML has more than ${MAX_TOKENS} tokens, which is the limit.`);
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    checkDepth(parser.stack.length - 2);
  }
  yield* parser.end();
}

export function readYaml({ text, line }: Block, schema: 'failsafe' | 'core' = 'failsafe'): Yaml {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const place = (offset: number) => `Line ${line + lines.linePos(offset).line - 1}`;
  const tokens = at(place(0), () => [...boundedTokens(text, new Parser(lines.addNewLine))]);
  const [document] = new Composer({ schema, logLevel: 'silent' }).compose(tokens, true);
  const [error] = document.errors;
  if (error) refuse(`${place(error.pos[0])}: This is not valid YAML (${error.message}).`);
  let value: unknown;
  try {
    value = document.toJS();
  } catch (failure) {
    refuse(`${place(0)}: This is not valid YAML (${String(failure)}).`);
  }
  return {
    value,
    placeOf(...path) {
      const node = document.getIn(path, true);
      return place((isNode(node) && node.range?.[0]) || 0);
    },
  };
}
