import { cagesOfRule } from '../../src/puzzle/cages';
import { range } from '../../src/util/lists';
import type { Puzzle, Rule } from '../../src/puzzle/puzzle';
import { TOOLS } from './tools';
import { activeGroup } from './tools/scene';
import { hiddenSizeIn, resize } from './tools/shapes';
import type { Outcome, Scene } from './tools/tool';

interface Props {
  scene: Scene;
  act: (outcome: Outcome) => void;
}

function groupName(puzzle: Puzzle, index: number): string {
  const names = cagesOfRule(puzzle, index).map((cage) => cage.name);
  return `${puzzle.rules[index].kind === 'pigeon' ? 'Loop' : 'Set'} ${names.sort().join(' ')}`;
}

function GroupChoice({ scene, act, kinds }: Props & { kinds: Rule['kind'][] }) {
  const { puzzle } = scene;
  const groups = puzzle.rules.flatMap((rule, index) => (kinds.includes(rule.kind) ? index : []));
  // A tool that serves several kinds could not tell which to start.
  const fresh = kinds.length === 1 && `New ${kinds[0] === 'pigeon' ? 'loop' : 'set'}`;
  if (groups.length < (fresh ? 1 : 2)) return null;
  return (
    <select
      aria-label="Add to"
      title="Add to"
      value={activeGroup(scene, kinds) ?? 'new'}
      onChange={({ target }) => act({ group: target.value === 'new' ? 'new' : Number(target.value) })}
    >
      {groups.map((index) => (
        <option key={index} value={index}>
          {groupName(puzzle, index)}
        </option>
      ))}
      {fresh && <option value="new">{fresh}</option>}
    </select>
  );
}

/** Which declaration the tool in hand adds to, and how large its hidden cages are. */
export function ToolOptions({ scene, act }: Props) {
  const { groups } = TOOLS[scene.tool];
  return (
    <>
      {scene.tool === 'shapes' && (
        <select
          aria-label="Cells in each cage"
          title="Cells in each cage"
          value={hiddenSizeIn(scene)}
          onChange={({ target }) => act(resize(scene, Number(target.value)))}
        >
          {range(9).map((n) => (
            <option key={n} value={n + 1}>
              Size {n + 1}
            </option>
          ))}
        </select>
      )}
      {groups && <GroupChoice scene={scene} act={act} kinds={groups} />}
    </>
  );
}
