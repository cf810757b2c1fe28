import type { KillerRule, Rule } from '../../puzzle/puzzle';
import { untitled, type Opened } from '../common/opened';
import { quoted, refuse } from '../common/refusal';
import { CELLS } from './rows';

const DIAGONALS: Rule[] = [{ kind: 'falling-diagonal' }, { kind: 'rising-diagonal' }];

/** `3x3::k:` and then, for each cell, its cage's sum × 256 + its cage's id. */
export function readKillerString(text: string): Opened {
  const [, diagonals, body] =
    /^3x3:(d?):k:(.*)$/i.exec(text.replace(/\s/g, '')) ??
    refuse('A killer string starts "3x3::k:" or "3x3:d:k:".');
  const fields = body.split(':');
  // Without its closing colon, the last number may have lost digits, unless another cell shares it.
  const last = fields.pop() ?? '';
  if (last && (fields.length >= CELLS || fields.includes(last))) fields.push(last);
  if (fields.length !== CELLS)
    refuse(
      `This killer string has ${fields.length} cells, not ${CELLS}.${fields.length < CELLS ? ' It may be cut off.' : ''}`,
    );
  const cages = new Map<number, KillerRule>();
  fields.forEach((field, cell) => {
    if (!/^\d{1,6}$/.test(field)) refuse(`${quoted(field)} in this killer string is not a cage's number.`);
    const sum = Math.floor(Number(field) / 256);
    const id = Number(field) % 256;
    if (!sum) return;
    const cage = cages.get(id) ?? { kind: 'killer', cells: [], sum };
    if (cage.sum !== sum) refuse(`Cage ${id} of this killer string has two sums, ${cage.sum} and ${sum}.`);
    cages.set(id, { ...cage, cells: [...cage.cells, cell] });
  });
  return {
    puzzle: { ...untitled(), rules: [...cages.values(), ...(diagonals ? DIAGONALS : [])] },
    format: 'Killer string',
    notices: [],
  };
}
