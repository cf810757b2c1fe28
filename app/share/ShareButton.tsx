import { Share2 } from 'lucide-react';
import { useState } from 'react';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { IconButton } from '../ui/Button';
import { PrintedPage } from './PrintedPage';
import { ShareDialog } from './ShareDialog';

/** A screen that has this button prints as its puzzle alone. */
export function ShareButton({ puzzle }: { puzzle: Puzzle }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {open && <ShareDialog puzzle={puzzle} onClose={() => setOpen(false)} />}
      <PrintedPage puzzle={puzzle} />
    </>
  );
}
