import { pinsOf, type Draft } from '../draft/draft';
import { cellName, cellsOf } from '../grid/board';
import { digitIn } from '../grid/digits';
import { cagesOfRule } from '../puzzle/cages';
import { isClue } from '../kinds/registry';
import { announcedLoops, labelText } from '../kinds/cages/loop-labels';
import type { Rule } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import { allOf } from '../util/words';
import type { Clash, ClashPart } from './answers';
import { cluePieces, pieceName, withPieces } from './clue-pieces';
import { ANSWER_NODES, isImpossible, PROBE_NODES, reporting, searchDraft, withoutNeedless } from './searches';
import { isUnsealed, loosened, withoutLabels } from './unfinished';

/** A clue, with the key by which `draftWith` knows it. */
type KeyedPart = ClashPart & { key: string };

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

const partsOf = (draft: Draft): KeyedPart[] => [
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

function draftWith(draft: Draft, clues: KeyedPart[]): Draft {
  const kept = new Set(clues.map(({ key }) => key));
  const rules = draft.rules.flatMap((rule, index): Rule[] => {
    const isKept = (_: unknown, place: number) => kept.has(`rule ${index} ${place}`);
    if (isClue(rule)) return withPieces(draft.board, rule, isKept);
    if (rule.kind === 'shapes') return [{ ...rule, cages: rule.cages.filter(isKept) }];
    if (rule.kind !== 'pigeon') return kept.has(`rule ${index} 0`) ? [rule] : [];
    if (!kept.has(`rule ${index}`)) return [];
    if (isUnsealed(rule)) return loosened(rule);
    return [kept.has(`label ${index}`) || announcedLoops(rule.cages).length > 1 ? rule : withoutLabels(rule)];
  });
  return {
    ...draft,
    givens: draft.givens.map((digit, cell) => (kept.has(`given ${cell}`) ? digit : 0)),
    pins: draft.pins?.filter((pin) => kept.has(JSON.stringify(pin))),
    rules,
  };
}

/** Which clash is left depends on the order in which clues are left out. */
const ORDERS_TRIED = 4;
const SMALL_NODES = 2000;

/** As few clues as were found to leave no solution. None unless the search proves that all of them leave none. */
export function* clash(draft: Draft): Job<Clash | undefined> {
  const all = partsOf(draft);
  const solve = (clues: KeyedPart[], maxNodes: number) =>
    searchDraft(draftWith(draft, clues), { limit: 1, maxNodes });
  const whole = yield* solve(all, ANSWER_NODES);
  if (whole.solutions.length || whole.gaveUp) return undefined;

  const random = seededRandom(0);
  let fewest = all;
  for (let done = 0; done < ORDERS_TRIED; done++) {
    // The clues of the best clash so far go first, to find another if there is one.
    const order = done
      ? [...random.shuffled(fewest), ...random.shuffled(all.filter((clue) => !fewest.includes(clue)))]
      : all;
    // A clash that is much harder to prove than the whole would tell the setter little.
    const maxNodes = Math.min(whole.nodes, SMALL_NODES) * 2;
    const found = yield* reporting(
      { doing: 'Narrowing it down', done, of: ORDERS_TRIED },
      withoutNeedless(order, (rest) => isImpossible(draftWith(draft, rest), maxNodes)),
    );
    if (found.length < fewest.length) fewest = found;
  }

  let minimal = true;
  const needed = yield* withoutNeedless(fewest, function* (rest) {
    const { solutions, gaveUp } = yield* solve(rest, PROBE_NODES);
    minimal &&= !gaveUp;
    return !solutions.length && !gaveUp;
  });
  return {
    clues: all.filter((clue) => needed.includes(clue)).map(({ text, cells }) => ({ text, cells })),
    minimal,
  };
}
