import type { Knowledge } from '../knowledge/knowledge';
import { cageText, cellNames, setText } from '../proof/phrases';
import type { Cage } from '../../puzzle/cages';
import { digitsOf, SET_SUM, setOf, type DigitSet } from '../../grid/digits';
import { loopReadings } from '../../puzzle/readings';
import { allOf, counted, oneOf, oneOfSums } from '../../util/words';
import { landableReadings, pointingText } from './landing';
import { fits } from './arrange';
import { agrees, allSets, fillingsOf } from './fillings';

/** The most options that a sentence spells out. */
export const LISTED = 6;

/** The sets that can be arranged in one of the cage's shapes, whatever they add up to or spell. */
export const fittingSets = (k: Knowledge, cage: Cage): DigitSet[] =>
  allSets(k, cage).filter((set) => k.notes[cage.id].shapes.some((shape) => fits(k.candidates, shape, set)));

/** Something that a cage's digits have to do. */
interface Duty {
  text: string;
  allows: (set: DigitSet) => boolean;
}

const allowedBy = (duties: Duty[]) => (set: DigitSet) => duties.every(({ allows }) => allows(set));

function dutiesOf(k: Knowledge, cage: Cage): Duty[] {
  const { sums, held, barred, struckSets } = k.notes[cage.id];
  const duties: Duty[] = [];
  if (sums) {
    const text = sums.length ? `sum to ${oneOfSums(sums)}` : 'make any sum';
    duties.push({ text, allows: (set) => sums.includes(SET_SUM[set]) });
  }
  if (held) duties.push({ text: `hold ${allOf(digitsOf(held))}`, allows: (set) => !(held & ~set) });
  if (barred)
    duties.push({ text: `do without ${allOf(digitsOf(barred))}`, allows: (set) => !(barred & set) });
  if (struckSets.length)
    duties.push({ text: 'avoid the struck-out sets', allows: (set) => !struckSets.includes(set) });
  if (cage.kind === 'pigeon') {
    const pointing = new Set(landableReadings(k, cage, loopReadings(k.board)).map(({ digits }) => digits));
    duties.push({ text: pointingText(k, cage), allows: (set) => pointing.has(set) });
  }
  return duties;
}

/** The cage's duties, leaving out whatever makes no difference to the sets that fit it. */
function decisiveDuties(k: Knowledge, cage: Cage): Duty[] {
  const sets = cage.repeats ? [] : fittingSets(k, cage);
  if (!sets.length && !cage.repeats) return [];
  const left = (duties: Duty[]) => sets.filter(allowedBy(duties)).length;
  const all = dutiesOf(k, cage);
  return all.reduceRight((kept, _, index) => {
    const fewer = kept.toSpliced(index, 1);
    return fewer.length && left(fewer) === left(kept) ? fewer : kept;
  }, all);
}

/** "sum to 17 and point at cage C". */
export const dutyText = (k: Knowledge, cage: Cage): string =>
  allOf(decisiveDuties(k, cage).map(({ text }) => text)) || 'hold different digits';

const writtenIn = (k: Knowledge, { id }: Cage): DigitSet =>
  setOf(k.notes[id].known.map((cell) => k.digits[cell]).filter(Boolean));

/** Why a cage has no set left: "cage G can no longer sum to 12: it would have to be 1236, which will not fit". */
export function unfillableText(k: Knowledge, cage: Cage): string {
  const duties = cage.repeats ? [] : decisiveDuties(k, cage);
  const written = writtenIn(k, cage);
  const wanted = allSets(k, cage).filter((set) => !(written & ~set) && allowedBy(duties)(set));
  const failure = `${cageText(k, cage.id)} can no longer ${dutyText(k, cage)}`;
  if (!duties.length || wanted.length > LISTED) return failure;
  if (wanted.length)
    return `${failure}: it would have to be ${oneOf(wanted.map(setText).sort())}, which will not fit`;
  return written ? `${failure}: no set with its ${allOf(digitsOf(written))} does that` : failure;
}

/** "With its 6, cage B can sum to 27 only as 4689 or 5679". */
export function setsText(k: Knowledge, cage: Cage): string {
  const { sets, readings } = fillingsOf(k, cage);
  const notes = k.notes[cage.id];
  const name = cageText(k, cage.id);
  const duty = dutyText(k, cage);
  if (sets.length > LISTED) return `${name} has ${counted(sets.length, 'digit set')} that ${duty}`;

  const written = writtenIn(k, cage);
  const onPaper = allSets(k, cage).filter((set) => agrees(notes, set));
  const aimed = readings.length <= 4 && notes.next === undefined && duty.includes('point');
  const named = sets.map((set) => {
    const targets = readings.filter(({ digits }) => digits === set).map(({ target }) => target);
    return aimed ? `${setText(set)} (at ${oneOf(cellNames(k, targets))})` : setText(set);
  });
  const options = oneOf(named.sort());
  if (onPaper.length === sets.length) return `${name} can ${duty} only as ${options}`;
  if (onPaper.filter((set) => !(written & ~set)).length === sets.length)
    return `With its ${allOf(digitsOf(written))}, ${name} can ${duty} only as ${options}`;
  return `For ${name} to ${duty}, only ${options} will fit`;
}
