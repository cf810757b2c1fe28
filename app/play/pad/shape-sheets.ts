import type { Fact } from '../../../src/puzzle/facts';
import { edgesAmong, memberships } from '../../input/notes';
import { suits } from '../../input/tools';
import { noteKey, numbered, type Desk, type Sheet } from './desk';

export function cageSheet(desk: Desk): Sheet {
  const { cage, selection, chooseCage } = desk;
  const name = cage?.name ?? '…';
  const hidden = desk.cages.filter((each) => suits('cage', each)).sort((a, b) => a.clue - b.clue);
  const at = hidden.findIndex((each) => each.id === cage?.id);
  const member = (inside: boolean) => (cage ? memberships(cage, selection, inside) : []);
  const loose = selection.filter((cell) => !hidden.some((each) => each.known.includes(cell)));
  const caged = (caged: boolean) => loose.map((cell): Fact => ({ type: 'caged', cell, caged }));
  const among = cage ? loose.map((cell): Fact => ({ type: 'among', cell, cage: cage.id })) : [];
  const keys = numbered([
    noteKey(desk, `In ${name}`, member(true)),
    noteKey(desk, `Maybe ${name}`, among),
    noteKey(desk, `Not in ${name}`, member(false)),
    noteKey(desk, 'Some cage', caged(true)),
    noteKey(desk, 'No cage', caged(false)),
    { face: 'Next cage', press: () => chooseCage(hidden[(at + 1) % hidden.length].id) },
  ]);
  const help = cage
    ? `Drag from cage ${name} to grow it, and again to take cells back. Or select cells and use the keys.`
    : 'Drag from a clue to grow its cage, and again to take cells back.';
  return { help, look: 'words', keys, enter: keys[0].press };
}

export function edgeSheet(desk: Desk): Sheet {
  const edges = (joined: boolean) => edgesAmong(desk.puzzle.board, desk.selection, joined);
  return {
    help: 'Tap an edge for a wall, or drag across it to join the cells. The keys act between selected cells.',
    look: 'words',
    keys: numbered([noteKey(desk, 'Wall between', edges(false)), noteKey(desk, 'Same cage', edges(true))]),
  };
}
