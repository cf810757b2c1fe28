import * as v from 'valibot';
import { cellNames, type Cell } from '../../grid/board';
import { ascending } from '../../util/lists';
import { sentences } from '../../util/words';
import { namedCells } from '../parts/cell-names';
import { openRules } from '../parts/formats';
import { CellsSchema, WholeNumber } from '../parts/kind';
import type { CageKind, PrintedCage } from './cage-kind';
import * as hidden from './hidden';
import { announcedLoops, labelFault, labelText, type LoopLabel } from './loop-labels';

/** A drawn pigeon cage is one whose four cells are all known. */
export interface PigeonRule {
  kind: 'pigeon';
  cages: (hidden.CageClue & { label?: LoopLabel })[];
  free: Cell[];
}

export const PIGEON_SIZE = 4;

/**
 * Open Rules has no pigeon kind, so a file that uses ours defines it. Our reader goes by the id alone. Their checker
 * must prove each index within its list in two steps, so every index ranges over an interval of that list's length.
 */
const DEFINITION = `- id: pigeon-loops
  name: Pigeon Cage loops
  class: existential
  parameters:
    cages:
      type: "list<record{clue:cell,known:set<cell>,label:optional<record{cages:position,total:number}>}>"
      description: Each cage's first cell in reading order, its known cells and its loop label.
    free:
      type: set<cell>
      description: Cells that belong to no pigeon cage.
      allow_empty: true
  definition: Each four-cell cage holds different digits that spell, in any order, the row and column of a cell in the next cage and the two digits of that cage's sum. Two consecutive cages of each loop show its length and total.
  maths: >-
    ∃chosen:list<set<cell>>: ∃loops:list<list<position>>: |chosen|=|cages|
    ∧ (∀i∈[0,|cages|): let s=chosen[i]; |s|=4 ∧ s⊆C ∧ connected(s) ∧ distinct_D(s) ∧ cages[i].known⊆s ∧ s∩free=∅
    ∧ cages[i].clue∈s ∧ (∀c∈s: cellIndex(cages[i].clue)<=cellIndex(c))
    ∧ (∀j∈[0,|cages|): j!=i → s∩chosen[j]=∅) ∧ (sum l∈loops: count k∈l: k=i)=1)
    ∧ (∀l∈loops: |l|>=2 ∧ (∀t∈[0,|l|): ∃x,y∈[0,|cages|): x=l[t] ∧ y=l[(t+1) mod |l|]
    ∧ (∃p,q,u,v∈chosen[x]: |{p,q,u,v}|=4 ∧ sum_D(chosen[y])=10×D(u)+D(v)
    ∧ (∃c∈chosen[y]: row(c)+1=D(p) ∧ col(c)+1=D(q)))))
    ∧ (if (∀k∈cages: ¬present(k.label)) then |loops|<=1
    else ∀l∈loops: ∀t∈[0,|l|): ∃x∈[0,|cages|): x=l[t] ∧ (let m=cages[x].label;
    if t<2 then present(m) ∧ unwrap(m).cages=|l|
    ∧ unwrap(m).total=(sum k∈[0,|cages|): (if k∈l then sum_D(chosen[k]) else 0)) else ¬present(m)))
  example: "Satisfies: a cage holding 3,5,1,7 is followed by a cage that contains r3c5 and sums to 17. Breaks: that cage sums to 18."`;

function loopsText(cages: PrintedCage[]): string {
  const loops = announcedLoops(cages);
  const label = loops.at(0);
  const several = loops.length > 1;
  return sentences(
    'Flying from each cage to the next makes',
    several
      ? `${loops.length} closed loops, with every pigeon cage on one of them.`
      : 'one closed loop through all the pigeon cages.',
    !!label &&
      `Two cages of ${several ? 'each' : 'the'} loop carry its label, and one of the two points at the other.`,
    !!label &&
      `${labelText(label)} means that the loop has ${label.cages} cages, whose digits total ${label.total}.`,
  );
}

const Numbers = v.array(WholeNumber);
const StoredLabel = v.optional(v.object({ cages: v.number(), total: v.number() }));
const WrittenLabel = v.nullish(v.strictObject({ cages: WholeNumber, total: WholeNumber }));

const Linked = v.strictObject({
  k: v.literal('pigeon'),
  c: v.array(v.strictTuple([WholeNumber, Numbers, v.optional(v.strictTuple([WholeNumber, WholeNumber]))])),
  f: Numbers,
});

export const pigeon: CageKind<PigeonRule> = {
  ...hidden.hiddenKind('pigeon'),
  kind: 'pigeon',
  name: 'Pigeon Cage',
  form: {
    fields: { cages: v.array(v.object({ ...hidden.CLUE_FIELDS, label: StoredLabel })), free: CellsSchema },
    cellsOf: hidden.declaredCells,
    fault: ({ cages }, board) => hidden.boardFault('Pigeon Cage', board) ?? labelFault(cages),
    normal: ({ cages, free }) => ({
      cages: cages.map(({ label, ...cage }) => ({
        ...hidden.normalClue(cage),
        ...(label && { label: { cages: label.cages, total: label.total } }),
      })),
      free: ascending(free),
    }),
  },
  cages: (rule) => hidden.cagesOfSize(rule, PIGEON_SIZE),
  noun: ({ known }) => (known.length < PIGEON_SIZE ? 'hidden pigeon cage' : 'pigeon cage'),
  text(cages, board, others) {
    const clues = hidden.cluesNamed(cages, board, others);
    const text = sentences(
      !!clues && `This is about the cages that start at ${clues}.`,
      'A pigeon cage holds four different digits and shows no sum.',
      "In some order, its digits are the row and the column of a cell in the next cage, and the tens and ones digits of that cage's sum.",
      'So 3, 5, 1, 7 could point at a cage that holds r3c5 and adds up to 17.',
      loopsText(cages),
    );
    const hiding = `Each pigeon cage has four cells, joined edge to edge, whose shape you must find. ${hidden.hidingText(cages, board, others)}`;
    return [
      { heading: 'Pigeon Cage', text },
      ...(cages[0].hidden ? [{ heading: 'Hidden pigeon cages', text: hiding }] : []),
    ];
  },
  openRules: {
    read: [
      openRules.reader(
        ['#pigeon-loops'],
        (board) => ({
          cages: v.array(v.strictObject({ ...hidden.namedClue(board), label: WrittenLabel })),
          free: v.optional(namedCells(board), []),
        }),
        ({ cages, free }) => [
          { cages: cages.map((cage) => ({ ...cage, label: cage.label ?? undefined })), free },
        ],
      ),
    ],
    write({ cages, free }, board) {
      const parameters = { cages: hidden.withNamedCells(board, cages), free: cellNames(board, free) };
      return [{ kind: '#pigeon-loops', parameters, definition: DEFINITION }];
    },
  },
  link: {
    schema: Linked,
    read: ({ c, f }: v.InferOutput<typeof Linked>) => ({
      kind: 'pigeon',
      cages: c.map(([clue, known, label]) => ({
        clue,
        known,
        label: label && { cages: label[0], total: label[1] },
      })),
      free: f,
    }),
    write: ({ cages, free }) => ({
      c: cages.map(({ label, ...cage }) => [
        ...hidden.linkedClue(cage),
        ...(label ? [[label.cages, label.total]] : []),
      ]),
      f: free,
    }),
  },
};
