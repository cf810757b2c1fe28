import { Thermometer } from 'lucide-react';
import { takesClues } from '../../../src/draft/own-rules';
import { isClassic, type Cell } from '../../../src/grid/board';
import { digitsText, symbolOf } from '../../../src/grid/digits';
import { kindNoun } from '../../../src/puzzle/clues';
import { ruleKey } from '../../../src/puzzle/meanings';
import { unique } from '../../../src/util/lists';
import { replaceClues } from '../edits/clues';
import {
  alike,
  changeClue,
  clueOn,
  GESTURES,
  kindInHand,
  making,
  outsideLines,
  pressMargin,
  ruleInHand,
  unmarking,
} from './clue-gestures';
import { keysFor, NUMBER_KEYS } from './cage-gestures';
import { given } from './given';
import { COLOURS } from './pen';
import type { Action, EditorState, Picker, Tool, Update } from './tool';
import type { Lean } from '../../input/stroke';

const formOf = (state: EditorState) => kindInHand(state).form;

function gestureOf(state: EditorState) {
  const { gesture } = formOf(state);
  return GESTURES[gesture === 'toggle' ? 'marks' : gesture];
}

const aimedAt = (state: EditorState) => clueOn(state, gestureOf(state).aim(state));

/** The rule in hand is the setter's own, and is in words or for the whole grid. Or an undo has taken it away. */
function hasNoClues(state: EditorState): boolean {
  const rule = ruleInHand(state);
  return rule ? !takesClues(rule) : state.kind === 'formula' && state.own !== undefined;
}

function stroke(state: EditorState, cells: readonly Cell[], lean?: Lean): Update {
  if (!cells.length || hasNoClues(state)) return { selection: unique(cells) };
  return { selection: unique(cells), ...gestureOf(state).stroke(state, cells, lean) };
}

/** Typing ends a group, so that the next cell chosen starts another. What is refused may be the start of what is not. */
function write(state: EditorState, typed: string): Update {
  const cells = gestureOf(state).aim(state);
  if (!cells.length) return {};
  const made = making(state, cells, [aimedAt(state) ?? []].flat(), typed);
  return {
    ...made,
    typed,
    ...(made.draft && formOf(state).gesture === 'cells' && { chosen: [], selection: cells }),
  };
}

function remove(state: EditorState): Update {
  if (hasNoClues(state)) return {};
  if (formOf(state).gesture === 'marks') return unmarking(state);
  const clue = aimedAt(state);
  return { chosen: [], ...(clue && { draft: changeClue(state.draft, [clue]), notice: 'Removed.' }) };
}

function help(state: EditorState): string {
  if (hasNoClues(state)) return 'A rule has clues on the board once its formula speaks of “cells”.';
  const kind = kindInHand(state);
  const { typing } = kind.form;
  const clue = aimedAt(state);
  return clue && typing
    ? `${kind.name}. ${typing.label}: ${(typing.isList && 'digits' in clue ? digitsText(clue.digits) : typing.of(clue)) || 'none'}. Type to change that, or set another.`
    : gestureOf(state).help(kindNoun(kind), state);
}

/** Chosen cells that make no clue stay chosen, and the setter hears why. */
function finish(state: EditorState): Update {
  const { gesture, typing } = formOf(state);
  const isPending = state.chosen.length > (gesture === 'path' ? 1 : 0);
  const { draft, notice } = isPending ? making(state, state.chosen, [aimedAt(state) ?? []].flat()) : state;
  if (draft) return { chosen: [], newLine: true };
  return { notice: `Not done yet. ${notice ?? `Type its ${typing?.label.toLowerCase()}.`}` };
}

/** For the selected line, which is the only sort of clue whose colour says nothing. */
function colourPicker(state: EditorState): Picker[] {
  const { draft } = state;
  const clue = aimedAt(state);
  if (!clue || formOf(state).gesture !== 'path') return [];
  const own = draft.colours?.find((each) => ruleKey(each.clue) === ruleKey(clue));
  const others = draft.colours?.filter((each) => each !== own) ?? [];
  const offered = [{ name: 'Usual colour', tint: undefined }, ...COLOURS.slice(2)];
  const copied = offered.some(({ tint }) => tint === own?.colour)
    ? []
    : [{ name: 'As copied', tint: own?.colour }];
  const options = [...offered, ...copied].map(({ name, tint }) => {
    const colours = tint ? [...others, { clue, colour: tint }] : others;
    return {
      name,
      pressed: tint === own?.colour,
      run: () => ({ draft: { ...draft, colours: colours.length ? colours : undefined } }),
    };
  });
  return [{ label: 'Colour', options }];
}

function actions(state: EditorState): (Action | Picker)[] {
  const rewriting = ruleInHand(state) ? [{ name: 'Edit rule', run: () => ({ writing: true }) }] : [];
  if (hasNoClues(state)) return rewriting;
  const all = alike(state);
  const { gesture } = formOf(state);
  const { chosen, newLine = false } = state;
  const inHand = chosen.length > 0 || (gesture === 'path' && !newLine && !!aimedAt(state));
  const done = { name: 'Done', run: inHand ? () => finish(state) : undefined };
  const another = {
    name: 'New line',
    pressed: newLine,
    run: all.length ? () => ({ chosen: [], newLine: !newLine }) : undefined,
  };
  return [
    ...(gesture === 'path' ? [inHand ? done : another] : gesture === 'cells' ? [done] : []),
    { name: 'Remove', run: aimedAt(state) || chosen.length ? () => remove(state) : undefined },
    {
      name: 'Remove all',
      run: all.length ? () => ({ draft: replaceClues(state.draft, all), chosen: [] }) : undefined,
    },
    ...(rewriting.length ? rewriting : colourPicker(state)),
  ];
}

/** Sets whichever kind of rule was last chosen under More. */
export const clue: Tool = {
  name: 'The rule last chosen',
  key: 'T',
  icon: Thermometer,
  help,
  keys(state) {
    if (hasNoClues(state)) return [];
    const { typing } = formOf(state);
    const { board } = state.draft;
    return typing?.isList && !isClassic(board) ? keysFor(board.digits) : typing ? NUMBER_KEYS : [];
  },
  type(state, digit) {
    const { typing } = formOf(state);
    // As in a pigeon cage, a digit can only mean a given.
    if (!typing || hasNoClues(state))
      return given.type({ ...state, selection: state.selection.slice(-1) }, digit);
    return write(
      state,
      `${state.typed.length < typing.length(state.draft.board) ? state.typed : ''}${symbolOf(digit)}`,
    );
  },
  symmetric: true,
  stroke,
  margin: (state) =>
    formOf(state).gesture === 'outside' ? outsideLines(state).map(({ place }) => place) : [],
  trace: pressMargin,
  enter: (state) => stroke(state, state.selection),
  erase: (state) => (state.typed.length > 1 ? write(state, state.typed.slice(0, -1)) : remove(state)),
  actions,
};
