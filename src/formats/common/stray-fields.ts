// Fields that a format does not have. One that holds a setter's words, or switches something on, may be a rule.
import { unique } from '../../util/lists';
import { ruleCalled } from './opened';
import { quoted } from './refusal';

/** What setting tools and archives add to describe a puzzle. */
export const DESCRIPTIVE =
  /^(\$schema|id|source|url|link|version|date|created|difficulty|rating|tags|licen[cs]e|generator|videos?|duration|settings|successmessage|solutionmessage)$/i;

/** Names under which other programs keep the rules. */
const FOR_WORDS = /^(desc(ription)?|rules?(et|_?text)?|instructions?|comments?|remarks?|notes?|intro|text)$/i;

const textsIn = (value: unknown): string[] =>
  typeof value === 'object' && value
    ? Object.values(value).flatMap(textsIn)
    : typeof value === 'string'
      ? [value]
      : [];

/** The words in a field, if it holds any. Under a name that is not for words, one alone is taken for a code. */
export function remarkIn(key: string, value: unknown): string | undefined {
  const text = textsIn(value).join('\n').trim();
  if (FOR_WORDS.test(key)) return text || undefined;
  return !DESCRIPTIVE.test(key) && /\p{L}\S{0,3} +\S{0,3}\p{L}|\p{Lo}{4}/u.test(text)
    ? `${key}: ${text}`
    : undefined;
}

export const withRemarks = (prose: string, remarks: string[]): string =>
  unique([prose.trim(), ...remarks])
    .filter(Boolean)
    .join('\n\n');

export function strayFields(fields: [key: string, value: unknown][]) {
  const wordless = fields.filter(([key, value]) => !remarkIn(key, value));
  const isOn = ([key, value]: [string, unknown]) => value === 'true' && !DESCRIPTIVE.test(key);
  const ignored = wordless.filter((field) => !isOn(field)).map(([key]) => quoted(key));
  return {
    remarks: fields.flatMap(([key, value]) => remarkIn(key, value) ?? []),
    unread: wordless.filter(isOn).map(([key]) => ruleCalled(key)),
    notices: ignored.length ? [`These fields were not read: ${ignored.slice(0, 20).join(', ')}.`] : [],
  };
}
