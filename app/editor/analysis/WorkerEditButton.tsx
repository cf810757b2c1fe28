import { keepFocus } from '../../input/Keypad';
import { Button, type ButtonProps } from '../../ui/Button';
import type { WorkerEdits } from './use-worker-edits';

const NAMES = { label: 'Label the loop', unique: 'Make it unique', ease: 'Make it easier' };

export function WorkerEditButton({
  edits,
  edit,
  ...look
}: ButtonProps & { edits: WorkerEdits; edit: keyof typeof NAMES }) {
  return (
    <Button small onMouseDown={keepFocus} onClick={() => edits.toggle(edit)} {...look}>
      {edits.running?.edit === edit ? 'Working… Stop' : NAMES[edit]}
    </Button>
  );
}
