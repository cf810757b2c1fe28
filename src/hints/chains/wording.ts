// Chains in words, with only the links and the digits that their conclusions need.
import { cellName, cellsOf, type Cell } from '../../grid/board';
import { classesOf } from '../../grid/classes';
import { bit, digitsOf, has, SET_SIZE, setText, type DigitSet } from '../../grid/digits';
import { ascending, groupedBy, unique } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import { cited } from '../constraints/sites';
import type { House } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { all, cellsIn, digitsIn, type Conclusion, type Statement } from '../knowledge/statement';
import { digitsLeft, keptOut, placesIn } from '../proof/candidates';
import { eliminating, type Technique, type Wording } from '../proof/deduction';
import { about, changesLine, changesText, follows, impossible, line, suppose } from '../proof/lines';
import { aDigit, anyCell, anyDigit, cellsText, everyDigit, stated } from '../proof/phrases';
import { LOGIC, SIGHT, type ProofLine } from '../proof/step';
import type { Clue } from '../ways/clues';
import type { Way } from '../ways/ways';
import { canBegin, cluesIn, fails, followed, type Chain, type Chains } from './chain';
import { cellsRead, followerOf, strike, waysWithin, type Link, type Sets } from './links';

export const TWO_CLUES = {
  technique: 'two-clues',
  name: 'Two clues that compete',
  idea: 'Two clues whose cells see each other must share out the digits. A digit goes if the ways that it leaves to one clue leave none to the other.',
} satisfies Technique;

export const CHAIN = {
  technique: 'chain',
  name: 'Short chain',
  idea: 'Follow a cell’s digit through a few cells, houses and clues in turn. If it ends in a clash, that digit goes; and whatever follows from each of a cell’s few digits is true.',
} satisfies Technique;

export const techniqueOf = ({ compete }: Chains): Technique => (compete ? TWO_CLUES : CHAIN);

/** A link as it is told. */
interface Told {
  /** What the gist says of it. */
  clause: string;
  lines: ProofLine[];
  /** The cells that it is about. */
  cells: readonly Cell[];
}

const struckIn = (k: Knowledge, lost: Sets): Conclusion[] =>
  lost.flatMap((digits, cell) => (digits ? eliminating(k, [cell], digits) : []));

/** "low", where the digits are all that the cell has of a class; or else "1, 2 or 4". */
function digitsText(k: Knowledge, cell: Cell, digits: DigitSet): string {
  const { half, parity } = classesOf(k.board);
  const named = [...half, ...parity].find(
    (own) => SET_SIZE[digits] > 2 && (own.digits & k.candidates[cell]) === digits,
  );
  return named ? `${named.name} (${anyDigit(digits)})` : anyDigit(digits);
}

/** The most ways that a line lists. */
const WAYS_NAMED = 6;

/** ", which can then only be 135 or 153", reading its empty cells in order. */
function waysText(k: Knowledge, { cells }: Clue, ways: readonly Way[]): string {
  const isFew = ways.length <= WAYS_NAMED && ways.every((way) => way.every((set) => SET_SIZE[set] === 1));
  const open = cells.filter((cell) => !k.digits[cell]).sort((a, b) => a - b);
  const texts = ways.map((way) => open.map((cell) => setText(way[cells.indexOf(cell)])).join('-'));
  return isFew && open.length > 2 ? ` (${cellsText(k, open)} can only be ${oneOf(texts.sort())})` : '';
}

function tellClue(k: Knowledge, link: Link & { by: 'clue' }, sets: Sets, gives: Sets | undefined): Told {
  const { clue, holding } = link;
  const { cells, ground } = clue;
  const name = clue.name(k);
  const why = [...clue.cite(k), ...cited(k, cells)];
  if (!gives) {
    const changed = cells.filter((cell) => sets[cell] !== k.candidates[cell]);
    const clause = `${name} cannot be kept`;
    return {
      clause,
      lines: [
        impossible(
          ground,
          `${clause} ${changed.length ? `when ${alikeText(k, changed, (cell) => sets[cell])}` : 'so'}`,
          { cells: [...cells], why },
        ),
      ],
      cells,
    };
  }
  const ways = waysWithin(k, link, sets);
  const leftIn = (cell: Cell) => ways.reduce((left, way) => left | way[cells.indexOf(cell)], 0) & sets[cell];
  const inside = cells.filter((cell) => gives[cell]);
  const outside = cellsOf(k.board).filter((cell) => gives[cell] && !cells.includes(cell));
  const needs = new Map<string, Need>();
  for (const seer of outside)
    for (const digits of digitsOf(gives[seer]).map(bit)) {
      const places = cells.filter((cell) => k.sight.isPeer[seer][cell] && leftIn(cell) & digits);
      needs.set([digits, places].join(), { cells: places, digits });
    }
  const isSaid = ({ cells: [first, second], digits }: Need) =>
    second === undefined && inside.includes(first) && leftIn(first) === digits;
  const unsaid = [...needs.values()].filter((need) => !isSaid(need));
  // A long list of what is left says less than the few digits that go.
  const shownIn = (cell: Cell) =>
    SET_SIZE[leftIn(cell)] > FEW ? k.candidates[cell] & ~gives[cell] : leftIn(cell);
  const narrowed = alikeText(k, inside, shownIn);
  const isImplied = (need: Need) =>
    unsaid.some(
      (own) =>
        own.digits === need.digits && own !== need && own.cells.every((cell) => need.cells.includes(cell)),
    ) ||
    (need.digits === holding &&
      cells.every((cell) => need.cells.includes(cell) || !(leftIn(cell) & holding)));
  const news = unsaid.filter((need) => !isImplied(need));
  const held = news.length
    ? [`holds ${needsText(k, news, (digit) => cells.filter((cell) => leftIn(cell) & digit))}`]
    : [];
  const both = [narrowed, ...held].join(', and it ');
  const clause = inside.length
    ? `${holding ? '' : `${name} means that `}${both}`
    : held.length
      ? `${holding ? 'it' : name} ${held[0]}`
      : '';
  const says = all([
    ...inside.map((cell): Statement => ({ type: 'digit', cell, among: leftIn(cell) })),
    ...unsaid.map((need): Statement => ({ type: 'somewhere', ...need })),
  ]);
  const seen = struckIn(
    k,
    gives.map((digits, cell) => (outside.includes(cell) ? digits : 0)),
  );
  return {
    clause,
    lines: [
      follows(k, says, ground, {
        text: (clause || stated(k, says)) + waysText(k, clue, ways),
        cells: [...cells],
        why,
      }),
      ...(seen.length ? [changesLine(k, seen, SIGHT)] : []),
    ],
    cells,
  };
}

/** The most digits that are said to be left in a cell, rather than gone from it. */
const FEW = 3;

/** "r1c1 and r1c2 are not 5, and r1c3 is 1 or 2". */
function alikeText(k: Knowledge, cells: readonly Cell[], leftIn: (cell: Cell) => DigitSet): string {
  const texts = cells.map((cell) => {
    const [left, lost] = [leftIn(cell), k.candidates[cell] & ~leftIn(cell)];
    return SET_SIZE[left] > FEW && SET_SIZE[lost] < SET_SIZE[left] ? `not ${anyDigit(lost)}` : anyDigit(left);
  });
  return allOf(
    unique(texts).map((text) => {
      const own = cells.filter((_, i) => texts[i] === text);
      return `${cellsText(k, own)} ${plural(own.length, 'is', 'are')} ${text}`;
    }),
  );
}

/** One of the cells holds the digit. */
interface Need {
  cells: Cell[];
  digits: DigitSet;
}

/** "a 2 and a 3", "a 5 in column 2". It says where only if the clue has other places for the digit. */
function needsText(k: Knowledge, needs: readonly Need[], placesOf: (digit: DigitSet) => Cell[]): string {
  const wheres = needs.map(({ cells, digits }) => {
    const places = placesOf(digits);
    if (places.length === cells.length) return '';
    const isThere = (house: House) =>
      places.every((cell) => house.cells.includes(cell) === cells.includes(cell));
    return ` in ${(cells.length > 2 && k.houseMap.houses.find(isThere)?.name()) || anyCell(k, cells)}`;
  });
  return allOf(
    unique(wheres).map(
      (where) =>
        everyDigit(
          needs.reduce((digits, need, i) => (wheres[i] === where ? digits | need.digits : digits), 0),
        ) + where,
    ),
  );
}

/** `sets` is what the link starts from, and `gives` what it has to strike out. Without that, it fails. */
function tellLink(k: Knowledge, link: Link, sets: Sets, gives: Sets | undefined): Told {
  if (link.by === 'clue') return tellClue(k, link, sets, gives);
  const [ground, why, cells] =
    link.by === 'cell'
      ? [LOGIC, [digitsLeft(k, link.cell)], [link.cell]]
      : [
          { rule: 'house', cells: link.house.cells } as const,
          keptOut(
            k,
            link.house.cells.filter((cell) => !(k.candidates[cell] & bit(link.digit))),
            bit(link.digit),
          ),
          link.house.cells.filter((cell) => (gives ? sets : k.candidates)[cell] & bit(link.digit)),
        ];
  if (!gives) {
    const clause =
      link.by === 'cell'
        ? `${cellsText(k, cells)} has no digit left`
        : `${link.house.name()} has no place for ${aDigit(link.digit)}`;
    return { clause, lines: [impossible(ground, `then ${clause}`, { cells, why })], cells };
  }
  const says = {
    type: 'somewhere',
    cells,
    digits: link.by === 'cell' ? sets[link.cell] : bit(link.digit),
  } as const;
  const clause =
    link.by === 'cell'
      ? stated(k, says)
      : `the ${link.digit} of ${link.house.name()} is in ${anyCell(k, cells)}`;
  const seen = struckIn(
    k,
    gives.map((digits, cell) => (cells.includes(cell) ? 0 : digits)),
  );
  return {
    clause,
    lines: [
      follows(k, says, ground, { text: `then ${clause}`, why }),
      ...(seen.length ? [changesLine(k, seen, SIGHT)] : []),
    ],
    cells,
  };
}

/** The sets with every digit put back that the link can allow and still do its work. */
function leastPremises(k: Knowledge, link: Link, before: Sets, gives: Sets | undefined): Sets {
  const follow = followerOf(k, link)!;
  function works(sets: Sets): boolean {
    const struck = follow(sets);
    return gives ? !!struck && !strike(gives.slice(), struck).some(Boolean) : !struck;
  }
  const read = cellsRead(link);
  let sets: Sets = k.candidates.map((digits, cell) => (read.includes(cell) ? before[cell] : digits));
  for (const whole of [true, false])
    for (const cell of read) {
      const lost = k.candidates[cell] & ~sets[cell];
      for (const digits of whole ? [lost] : digitsOf(lost).map(bit)) {
        const looser = sets.with(cell, sets[cell] | digits);
        if (works(looser)) sets = looser;
      }
    }
  return sets;
}

/** The links that strike out the `goal`, or that lead to the chain's failure. It works back from the end. */
function tellChain(
  k: Knowledge,
  chain: Chain,
  goal: readonly Conclusion[],
): { told: Told[]; lines: ProofLine[] } {
  const stages = followed(k, chain)!;
  const isFailing = fails(chain, stages);
  const needed = k.candidates.map(() => 0);
  if (!isFailing) for (const { cell, digit } of digitsIn(goal, 'nowhere')) needed[cell] |= bit(digit);
  const told: Told[] = [];
  for (let i = Math.min(stages.length, chain.links.length) - 1; i >= 0; i--) {
    const gives = stages.at(i + 1)?.map((after, cell) => needed[cell] & stages[i][cell] & ~after);
    if (gives && !gives.some(Boolean)) continue;
    const sets = leastPremises(k, chain.links[i], stages[i], gives);
    sets.forEach((left, cell) => (needed[cell] |= k.candidates[cell] & ~left));
    told.unshift(tellLink(k, chain.links[i], sets, gives));
  }
  const seen = struckIn(
    k,
    needed.map((digits, cell) => (chain.cells.includes(cell) ? 0 : digits & ~stages[0][cell])),
  );
  const lines = [
    ...(seen.length ? [changesLine(k, seen, SIGHT, 'then')] : []),
    ...told.flatMap((own) => own.lines),
  ];
  return { told, lines };
}

/** "r1c2 is 4. Then the 5 of row 1 is in r1c7. Then…". */
const storyOf = (told: readonly Told[]): string => told.flatMap(({ clause }) => clause || []).join('. Then ');

/** What a chain begins with. */
function beginningOf(
  k: Knowledge,
  { cells, digits, links: [first] }: Chain,
): { says: Statement; text: string } {
  const [cell] = cells;
  if (cells.length > 1 && first.by === 'clue')
    return {
      says: { type: 'somewhere', cells, digits },
      text: `${first.clue.name(k)} holds ${everyDigit(digits)}`,
    };
  const among = digits & k.candidates[cell];
  return {
    says: { type: 'digit', cell, among },
    text: `${cellName(k.board, cell)} is ${digitsText(k, cell, among)}`,
  };
}

type ToldChain = Chain & ReturnType<typeof tellChain> & ReturnType<typeof beginningOf>;

/** Where one digit in any of several cells fails by the very same lines, those are told once. */
const merged = (k: Knowledge, chains: readonly ToldChain[]): ToldChain[] =>
  groupedBy(chains, ({ cells, digits, lines }) =>
    JSON.stringify([cells.length === 1 && SET_SIZE[digits] === 1 ? [] : cells, digits, lines]),
  ).map(([first, ...others]) => {
    if (!others.length) return first;
    const [cells, { digits }] = [ascending([first, ...others].flatMap((own) => own.cells)), first];
    const text = `${anyCell(k, cells)} is ${anyDigit(digits)}`;
    return { ...first, cells, says: { type: 'somewhere', cells, digits }, text };
  });

/** What chains that fail at the same place all do. */
function endText(k: Knowledge, end: Link): string {
  if (end.by === 'clue') return `leaves no way to keep ${end.clue.name(k)}`;
  return end.by === 'cell'
    ? `leaves ${cellName(k.board, end.cell)} no digit`
    : `leaves ${end.house.name()} a digit that has no place`;
}

export function tellChains(k: Knowledge, found: Chains, conclusions: readonly Conclusion[]): Wording {
  const changed = cellsIn(conclusions);
  // A digit is placed by striking out the others.
  const struck = conclusions.flatMap((own) =>
    own.type === 'digit' ? eliminating(k, [own.cell], ~own.among) : own,
  );
  const isWanted = ({ cells, digits }: Chain) =>
    digitsIn(struck, 'nowhere').some(({ cell, digit }) => cells.includes(cell) && has(digits, digit));
  const each = found.chains
    .filter((chain) => (found.allFail ? isWanted(chain) : canBegin(k, chain)))
    .map((chain) => ({ ...chain, ...tellChain(k, chain, struck), ...beginningOf(k, chain) }));
  const chains = found.compete ? merged(k, each) : each;
  const [{ cells: start }] = chains;
  const paths = chains.map(({ cells, told }) => unique([...cells, ...told.flatMap((own) => own.cells)]));
  const stories = chains.map((chain) => {
    const seen = changed.filter((cell) => !chain.cells.includes(cell));
    const direct = seen.length ? `it sees ${cellsText(k, seen)}` : 'that rules out its other digits';
    return `If ${chain.text}, ${chain.told.length ? `then ${storyOf(chain.told)}` : direct}.`;
  });
  const { places, allFail, compete } = found;
  const clues = unique(chains.flatMap(cluesIn));
  const [subject, cells] = places
    ? [`where ${places.digit} can go in ${places.house.name()}`, places.house.cells]
    : (compete && chains.length > 1) || start.length > 1
      ? [allOf(clues.map((clue) => clue.name(k))), clues.flatMap((clue) => clue.cells)]
      : [cellsText(k, start), [...start]];
  const drawn = (gist: string, why: ProofLine[], [first, ...others] = paths): Wording => ({
    ...about(subject, { cells }, gist, why),
    because: {
      cells: unique([...paths.flat(), ...changed]),
      cages: [],
      shading: [first, unique(others.flat())],
    },
  });
  if (allFail) {
    const why = [
      ...chains.map((own) => suppose(k, own.says, own.lines, { text: `suppose that ${own.text}` })),
      changesLine(k, conclusions, LOGIC),
    ];
    if (chains.length === 1) return drawn(`${stories[0]} So ${changesText(k, conclusions)}.`, why);
    if (!compete) {
      const tried = chains.reduce((digits, own) => digits | own.digits, 0) & k.candidates[start[0]];
      const end = found.chains[0].links.at(-1)!;
      const means = clues
        .filter((clue) => end.by !== 'clue' || clue !== end.clue)
        .map((clue) => clue.name(k));
      const gist = `Try ${everyDigit(tried)} in ${subject}. ${means.length ? `Through ${allOf(means)}, each` : 'Each'} ${endText(k, end)}.`;
      return drawn(`${gist} So ${changesText(k, conclusions)}.`, why);
    }
    return drawn(
      `${subject} compete for digits. To leave each of them a way, ${changesText(k, conclusions)}.`,
      why,
      clues.map((clue) => [...clue.cells]),
    );
  }
  const choice = places ? placesIn(k, places.house, places.digit) : digitsLeft(k, start[0]);
  const either = ['so', 'either way,', 'in every case,'][chains.length - 1];
  const result = {
    ...changesLine(k, struck, LOGIC, either),
    claim: { kind: 'whichever', says: all(struck) },
  } as const;
  const placed = conclusions.flatMap((own) =>
    own.type === 'digit' ? follows(k, own, LOGIC, { why: [digitsLeft(k, own.cell)] }) : [],
  );
  return drawn(
    [...(places ? [choice.text] : []), ...stories, result.text, ...placed.map((own) => own.text)].join(' '),
    [
      choice,
      ...chains.map((own) =>
        line({ kind: 'case', says: own.says }, `take the case that ${own.text}`, { why: own.lines }),
      ),
      result,
      ...placed,
    ],
  );
}
