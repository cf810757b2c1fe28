// What a cage's place asks of its sender, the cage that points at it: the postcode, the edge and the envelope.
import { colOf, rowOf, type Cell } from '../../grid/board';
import { bit, digitsOf, SET_SUM, sharedDigits, type Digit } from '../../grid/digits';
import type { Cage, CageId } from '../../puzzle/cages';
import { loopReadings, type SpeltReading } from '../../puzzle/readings';
import { ascending, unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { oneOf, oneOfSums } from '../../util/words';
import { eachCage, isPigeon } from '../cages/survey';
import { caseLine, leadOf, type Argument } from '../case-wording/argument';
import { citeShapeNotes, citeSums, whoText, type Context } from '../case-wording/cite';
import { arrowLine, citeArrows, citePremises } from '../case-wording/premises';
import { argumentAgainst } from '../case-wording/prove';
import { drawn } from '../case-wording/remarks';
import { reachIn, rootOf, type Case } from '../cases/case';
import { setsIn, addressOf, allPremises, fewestPremises, Outlook, type Premises } from '../cases/outlook';
import { canRefuteAll, caseFor, type Question } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { shows } from '../knowledge/learn';
import { isNameable, notedSums, SPELLING, sumSetOf, tensDigits } from '../knowledge/loop-sums';
import { perCage } from '../knowledge/scopes';
import {
  all,
  being,
  holding,
  merged,
  not,
  pointing,
  summing,
  type Conclusion,
  type Statement,
} from '../knowledge/statement';
import type { Deduction, Difficulty, Technique, Wording } from '../proof/deduction';
import { aboutCage, conclusionsText, follows, impossible } from '../proof/lines';
import { aDigit, anyCell, cagesText, cageText, fitting, setsText, stated } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import { LISTED } from '../prover/argument';
import { allowedPointers } from './pointers';

/** Something to suppose of a cage, which may leave it no sender. */
export interface Request {
  cage: Cage;
  supposed?: Statement;
}

const caseOf = (k: Knowledge, { cage, supposed }: Request): Case =>
  caseFor(k, { cage: cage.id, supposed: supposed ? [supposed] : [] });

const nameableIn = (k: Knowledge, cells: readonly Cell[]): Cell[] =>
  cells.filter((cell) => isNameable(k.board, cell));

/** A cell and a sum fix all four digits of the sender, whichever cage that is. */
const envelopesOf = remembered((c: Case): SpeltReading[] => {
  const [reach, sums] = [reachIn(c), sumSetOf(c.sums!)];
  return loopReadings(c.k.board).filter(({ target, sum }) => sums & (1 << sum) && reach.includes(target));
});

/** Whether there are few enough envelopes to test each sender against their digits. */
export const hasFewEnvelopes = (k: Knowledge, request: Request): boolean =>
  setsIn(envelopesOf(caseOf(k, request))).length <= LISTED;

/** What the supposition asks of a sender, besides that it points at the cage. */
function askedOf(c: Case, from: CageId): Statement[] {
  const root = rootOf(c);
  const sets = setsIn(envelopesOf(c));
  const reach = ascending(reachIn(c));
  return [
    ...(sets.length <= LISTED ? [being(from, sets)] : []),
    ...(c.sums!.length < root.sums!.length ? [{ type: 'spells', cage: from, among: c.sums! } as const] : []),
    ...(reach.length < reachIn(root).length ? [{ type: 'names', cage: from, among: reach } as const] : []),
  ];
}

const questionFor = (c: Case, from: CageId): Question => ({
  cage: from,
  supposed: [pointing(from, c.cage.id), ...askedOf(c, from)],
});

export function canRefuteSenders(
  k: Knowledge,
  request: Request,
  { mostCases }: Pick<Difficulty, 'mostCases'>,
): boolean {
  const c = caseOf(k, request);
  if (!envelopesOf(c).length) return true;
  return canRefuteAll(
    k,
    allowedPointers(k, c.cage).map((from) => questionFor(c, from)),
    mostCases,
  );
}

const byNamed = (cage: CageId): Ground => ({ rule: 'named', cage });

/** Why no four digits name a cell of the cage and spell its sum. */
function unsendableText(c: Case, who: string): string {
  const addresses = nameableIn(c.k, reachIn(c)).map((cell) => addressOf(c.k, cell));
  if (!addresses.length) return `${who} has no cell that can be named`;
  const sets = unique(
    addresses.flatMap((address) =>
      c.sums!.flatMap((sum) => (address & SPELLING[sum] ? [] : address | SPELLING[sum])),
    ),
  );
  if (!sets.length)
    return `${who} has no address that leaves the digits of ${c.sums!.length ? oneOfSums(c.sums!) : 'a sum'} free`;
  const made = oneOf(ascending(sets.map((set) => SET_SUM[set])));
  return `${who} needs a sender of ${setsText(sets)}, but no pigeon cage makes ${made}`;
}

/** A sender whose digits are plainly none of the envelopes needs only those digits said. */
function senderLines(c: Case, from: CageId, isListed: boolean): ProofLine[] {
  const { k } = c;
  const says = pointing(from, c.cage.id);
  const question = questionFor(c, from);
  const sender = caseFor(k, question);
  const isNone = (premises: Premises) => !new Outlook(sender, premises).sets().length;
  if (isListed && isNone(allPremises(sender))) {
    const { cited, supposed } = citePremises(
      new Outlook(sender, fewestPremises(allPremises(sender), isNone)),
      [],
    );
    if (!supposed.length) return cited;
  }
  const argument = argumentAgainst(k, question);
  const { cited, lines } = argument;
  const [{ claim, why }] = lines;
  const isOfReading = claim.kind === 'impossible' && claim.by.rule === 'reading' && !why?.length;
  const asked = askedOf(c, from);
  const ask =
    asked.length && !isOfReading
      ? [follows(k, all(asked), { rule: 'reading', cage: from }, { text: `then ${stated(k, asked[0])}` })]
      : [];
  return [...cited, caseLine(k, { says, argument: { ...argument, lines: [...ask, ...lines] } })];
}

/** No cage can point at the request's cage. */
export function sendersArgument(k: Knowledge, request: Request): Argument {
  const c = caseOf(k, request);
  const { id } = c.cage;
  const envelopes = envelopesOf(c);
  const sets = setsIn(envelopes);
  const isListed = sets.length <= LISTED;
  const senders = sets.length ? allowedPointers(k, c.cage) : [];
  const others = sets.length
    ? k.rivalsOf(c.cage).flatMap((rival) => (senders.includes(rival.id) ? [] : rival.id))
    : [];
  const needs = (who: string) => `${who} needs a sender of ${setsText(sets)}`;
  const nobody = senders.length === 1 ? `${cageText(k, senders[0])} cannot` : 'no cage can';
  const task = `name one of its cells and spell ${request.supposed?.type === 'sum' ? 'that' : 'its sum'}`;
  function verdict(who: string): string {
    if (!sets.length) return unsendableText(c, who);
    if (!senders.length) return `${who} has no cage left to point at it`;
    return isListed
      ? `${needs(who)}, and ${nobody} be ${['that', 'either'][sets.length - 1] ?? 'one'}`
      : `${who} needs a sender to ${task}, and ${nobody}`;
  }
  const picture = drawn(
    undefined,
    envelopes.map((own) => ({ ...own, next: id })),
  );
  const name = cageText(k, id);
  const opening = follows(k, { type: 'sender', cage: id, among: sets }, byNamed(id), {
    text: needs(name),
    ...picture,
  });
  const cells = nameableIn(k, reachIn(c));
  const addresses = follows(k, { type: 'named', cage: id, among: cells }, byNamed(id), {
    text: `${name} can be named only at ${anyCell(k, cells)}`,
  });
  const ending = senders.length
    ? `so ${cagesText(k, senders, oneOf)} cannot be its sender`
    : verdict(sets.length || !cells.length ? name : 'it');
  return {
    cited: [
      ...(request.supposed?.type !== 'sum' && k.notes[id].sums ? citeSums(c) : []),
      ...citeShapeNotes(k, id),
      ...citeArrows(k, 'pointed', id, others),
    ],
    lines: [
      ...(isListed && senders.length ? [opening] : []),
      ...(!sets.length && cells.length ? [addresses] : []),
      ...senders.flatMap((from) => senderLines(c, from, isListed)),
      impossible(byNamed(id), ending, { cages: [id, ...senders], ...(isListed && picture) }),
    ],
    gists(context: Context = {}) {
      const [lead, rest] = leadOf(k, context, id);
      return [`${lead}${verdict(whoText(c, rest))}`];
    },
  };
}

/** "is in column 7", or failing that, "has a 7 in its address". */
function addressText({ board }: Knowledge, cells: readonly Cell[], digit: Digit): string {
  if (cells.every((cell) => rowOf(board, cell) === digit)) return `is in row ${digit}`;
  return cells.every((cell) => colOf(board, cell) === digit)
    ? `is in column ${digit}`
    : `has ${aDigit(digit)} in its address`;
}

/** A digit that is in every address of a cage is in its sender, and not in its sum. */
const sharedAddress = (technique: Technique, isTens: boolean): Deduction => ({
  ...technique,
  level: 'easy',
  ...eachCage((k, { id }) => {
    const { reach, previous } = k.notes[id];
    const cells = nameableIn(k, reach);
    const shared = cells.length ? sharedDigits(cells.map((cell) => addressOf(k, cell))) : 0;
    for (const digit of digitsOf(shared & (isTens ? tensDigits(k.board) : ~tensDigits(k.board)))) {
      const lost = notedSums(k, id).filter((sum) => SPELLING[sum] & bit(digit));
      const held =
        previous === undefined ? [] : [holding(previous, bit(digit))].filter((own) => !shows(k, own));
      const conclusions: Conclusion[] = [...lost.map((sum) => not(summing(id, sum))), ...held];
      if (!conclusions.length || lost.length === notedSums(k, id).length) continue;
      function tell(): Wording {
        const name = cageText(k, id);
        const isAll = reach.every((cell) => addressOf(k, cell) & bit(digit));
        const place = `every cell of ${name} ${isAll ? '' : 'that can be named '}${addressText(k, cells, digit)}`;
        const sender = previous === undefined ? 'its sender' : cageText(k, previous);
        const spends = `${sender} spends ${aDigit(digit)} on the address`;
        const sums = conclusions.slice(0, lost.length);
        const result = conclusionsText(k, sums.length ? sums : held);
        const picture = drawn(
          previous,
          cells.map((target) => ({ target, next: id })),
        );
        const says = { type: 'named', cage: id, among: cells } as const;
        const lines = [
          ...(previous === undefined ? [] : [arrowLine(k, previous, id)]),
          follows(k, says, byNamed(id), { text: place, why: citeShapeNotes(k, id), ...picture }),
          ...held.map((own) => follows(k, own, { rule: 'reading', cage: own.cage })),
          ...(sums.length
            ? [
                follows(k, all(merged(sums)), byNamed(id), {
                  text: `its sender has only one ${digit}, so ${result}`,
                }),
              ]
            : []),
        ];
        const text = fitting([
          `${place}, so ${spends}. So ${result}.`,
          `${place}, which spends the ${digit}. So ${result}.`,
        ]);
        return { ...aboutCage(k, id, text, lines), also: conclusions };
      }
      return { conclusions, tell };
    }
    return undefined;
  }, isPigeon),
  scope: perCage(),
});

export const postcode = sharedAddress(
  {
    technique: 'postcode',
    name: 'The postcode',
    idea: 'When all of a cage lies in one row or column, its sender spends that digit on the address, and cannot use it again in the sum.',
  },
  false,
);

export const edge = sharedAddress(
  {
    technique: 'edge',
    name: 'The edge',
    idea: 'An address with a 1 leaves only 2 for the tens digit, and an address with a 2 leaves only 1.',
  },
  true,
);
