// What goes wrong in the cases of a proof, in the few words that a gist has room for.
import { unique } from '../../util/lists';
import { oneOf } from '../../util/words';
import { SIGHT } from '../proof/claim';
import type { Refutation } from './search';
import { sizeOf, type Fault, type Inference, type SplitWording } from './split';

const WORDS: Record<Fault, string> = {
  address: 'has no cell to name',
  spelling: 'cannot spell the next sum',
  reading: 'has no reading left',
  sum: 'makes a wrong sum',
  digits: 'cannot be filled in',
  sight: 'takes digits that are needed elsewhere',
  shape: 'runs out of room',
  other: 'leaves another cage stuck',
};

const faultOf = ({ fault, by }: Inference): Fault =>
  fault ?? (by.rule === 'reading' ? 'reading' : by === SIGHT ? 'sight' : 'digits');

function faultsIn({ split, branches }: Refutation): Fault[] {
  if (split.goesOnIn) return ['other'];
  if (!sizeOf(split)) return [faultOf(split.tell())];
  const groups = split.groups ? (split.tell().groups ?? []) : [];
  return [...groups.map(faultOf), ...branches.flatMap(faultsIn)];
}

/** "has no cell to name or makes a wrong sum": every end that a split's groups and these of its cases come to. */
export const faultsText = ({ groups = [] }: SplitWording, refuted: readonly Refutation[]): string =>
  oneOf(unique([...groups.map(faultOf), ...refuted.flatMap(faultsIn)]).map((fault) => WORDS[fault]));
