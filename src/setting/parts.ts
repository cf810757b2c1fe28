// A draft as the clues that a setter would count, so that any can be left out.
import { pinsOf, type Draft } from '../draft/draft';
import { cellName, cellsOf } from '../grid/board';
import { digitIn } from '../grid/digits';
import { cagesOfRule } from '../puzzle/cages';
import { isClue } from '../kinds/registry';
import { announcedLoops, labelText } from '../kinds/cages/loop-labels';
import type { Rule } from '../puzzle/puzzle';
import { allOf } from '../util/words';
import type { ClashPart } from './answers';
import { cluePieces, pieceName, withPieces } from './clue-pieces';
import { isUnsealed, loosened, withoutLabels } from './unfinished';

/** A clue, with the key by which `draftWith` knows it. */
export type KeyedPart = ClashPart & { key: string };

function partsOfRule(draft: Draft, rule: Rule, index: number): KeyedPart[] {
  if (isClue(rule))
    return cluePieces(draft.board, rule).map((cells, place) => ({
      key: `rule ${index} ${place}`,
      text: pieceName(draft.board, rule, cells),
      cells,
    }));
  const cages = cagesOfRule(draft, index);
  const cells = cages.flatMap(({ known }) => known);
  if (rule.kind !== 'pigeon')
    return cages.map(({ name, known }, place) => ({
      key: `rule ${index} ${place}`,
      text: `cage ${name}`,
      cells: known,
    }));
  const loop = {
    key: `rule ${index}`,
    text: `the pigeon cages ${allOf(cages.map(({ name }) => name).sort())}`,
    cells,
  };
  const labels = announcedLoops(cages);
  // Without their labels, several loops would be one, which is another rule and not a looser one.
  if (isUnsealed(rule) || labels.length > 1) return [loop];
  const labelled = cages.filter(({ label }) => label).map(({ clue }) => clue);
  return [{ key: `label ${index}`, text: `the label ${labelText(labels[0])}`, cells: labelled }, loop];
}

export const partsOf = (draft: Draft): KeyedPart[] => [
  ...cellsOf(draft.board)
    .filter((cell) => draft.givens[cell])
    .map((cell) => ({
      key: `given ${cell}`,
      text: `the ${digitIn(draft.givens[cell])} in ${cellName(draft.board, cell)}`,
      cells: [cell],
    })),
  ...pinsOf(draft).map(({ pin, text, cages }) => ({
    key: JSON.stringify(pin),
    text: `the pin “${text}”`,
    cells: cages.flatMap(({ known }) => known),
  })),
  ...draft.rules.flatMap((rule, index) => partsOfRule(draft, rule, index)),
];

/** The draft with only these of its clues. A loop that is not sealed is as `unsealed` makes it. */
export function draftWith(draft: Draft, clues: KeyedPart[], unsealed = loosened): Draft {
  const kept = new Set(clues.map(({ key }) => key));
  const rules = draft.rules.flatMap((rule, index): Rule[] => {
    const isKept = (_: unknown, place: number) => kept.has(`rule ${index} ${place}`);
    if (isClue(rule)) return withPieces(draft.board, rule, isKept);
    if (rule.kind === 'shapes') return [{ ...rule, cages: rule.cages.filter(isKept) }];
    if (rule.kind !== 'pigeon') return kept.has(`rule ${index} 0`) ? [rule] : [];
    if (!kept.has(`rule ${index}`)) return [];
    if (isUnsealed(rule)) return unsealed(rule);
    return [kept.has(`label ${index}`) || announcedLoops(rule.cages).length > 1 ? rule : withoutLabels(rule)];
  });
  return {
    ...draft,
    givens: draft.givens.map((digit, cell) => (kept.has(`given ${cell}`) ? digit : 0)),
    pins: draft.pins?.filter((pin) => kept.has(JSON.stringify(pin))),
    rules,
  };
}
