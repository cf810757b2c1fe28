import { Lexer, Tokenizer, type Token } from 'marked';
import { refuse } from '../common/refusal';

/** A stretch of the file, with the line that it starts on. */
export interface Block {
  text: string;
  line: number;
}

const FENCES = ['rules', 'custom-rules', 'drawing'] as const;

export interface CaseDocument {
  header: Block;
  fences: (Block & { name: (typeof FENCES)[number] })[];
  prose: string;
}

/** Only top-level fences matter, so lists and quotations, which nest without limit, are left as paragraphs. */
class FlatTokenizer extends Tokenizer {
  override list = () => undefined;
  override blockquote = () => undefined;
  override lheading = () => undefined;
  override def = () => undefined;
}

const lineBreaks = (text: string): number => text.split('\n').length - 1;

/** Writes plain text as Markdown that holds no fence, markup or HTML. */
export const escapeProse = (prose: string): string => prose.replace(/[\\`~*_<&[#]/g, '\\$&');

/** Undoes backslash escapes, and drops the marks of headings and bold type. */
const plainProse = (markdown: string): string => markdown.replace(/\\([!-/:-@[-`{-~])|\*\*|^#{1,6} /gm, '$1');

/** A rules block that is indented, quoted, inside HTML or misnamed would otherwise pass for prose, and its rules be lost. */
function checkNoBuriedRules({ raw }: Token, line: number): void {
  const buried = raw.split('\n').findIndex((text) => /^[\s>*+-]*(```+|~~~+) *rules?\b/i.test(text));
  if (buried >= 0)
    refuse(
      `Line ${line + buried}: A rules block must stand alone, at the start of its line, as \`\`\`rules.`,
    );
}

/** Cuts a case file into its YAML header, its data fences and the setter's own words. */
export function splitDocument(text: string): CaseDocument {
  const [front, before, header] =
    /^(\s*---[ \t]*\n)([^]*?\n)---[ \t]*(?:\n|$)/.exec(text) ??
    refuse('The header has no closing "---" line. The file may be cut off.');
  const fences: CaseDocument['fences'] = [];
  const prose = [''];
  let line = lineBreaks(front) + 1;
  const lexer = new Lexer({ gfm: false, tokenizer: new FlatTokenizer() });
  for (const token of lexer.blockTokens(text.slice(front.length))) {
    const name = token.type === 'code' && FENCES.find((fence) => fence === token.lang?.toLowerCase());
    if (name) {
      if (!/\n *(```+|~~~+)$/.test(token.raw.trimEnd()))
        refuse(`Line ${line}: The ${name} block is never closed. The file may be cut off.`);
      fences.push({ name, text: token.text, line: line + 1 });
      prose.push('');
    } else {
      checkNoBuriedRules(token, line);
      prose[prose.length - 1] += token.raw;
    }
    line += lineBreaks(token.raw);
  }
  return {
    header: { text: header, line: lineBreaks(before) + 1 },
    fences,
    prose: plainProse(
      prose
        .map((part) => part.trim())
        .filter(Boolean)
        .join('\n\n'),
    ),
  };
}
