import { Share2 } from 'lucide-react';
import { useState } from 'react';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { IconButton } from '../ui/Button';
import { ShareDialog } from './ShareDialog';

export function ShareButton({ puzzle }: { puzzle: Puzzle }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {open && <ShareDialog puzzle={puzzle} onClose={() => setOpen(false)} />}
    </>
  );
}
