import { keepFocus } from '../input/Keypad';
import { Button, type ButtonProps } from '../ui/Button';
import type { Errand, Errands } from './use-errands';

const NAMES: Record<Errand, string> = {
  label: 'Label the loop',
  unique: 'Make it unique',
  ease: 'Make it easier',
};

export function ErrandButton({
  errands,
  errand,
  ...look
}: ButtonProps & { errands: Errands; errand: Errand }) {
  return (
    <Button small onMouseDown={keepFocus} onClick={() => errands.toggle(errand)} {...look}>
      {errands.running === errand ? 'Working… Stop' : NAMES[errand]}
    </Button>
  );
}
