import { expect, test } from 'vitest';
import { fileName } from './files';

test.each([
  ['Pigeon Post', 'pigeon-post.rules.md'],
  ['Café № 2', 'café-2.rules.md'],
  ['../..\\<b>:x', 'b-x.rules.md'],
  ['', 'puzzle.rules.md'],
  ['?!', 'puzzle.rules.md'],
  ['a'.repeat(500), `${'a'.repeat(60)}.rules.md`],
])('names the file of title %#', (title, name) => expect(fileName(title, 'rules.md')).toBe(name));
