import { Share2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { withIgnoredRulesDrawn } from '../../src/problem/redrawn';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { IconButton } from '../ui/Button';
import { PrintedPage } from './PrintedPage';
import { ShareDialog } from './ShareDialog';

/** A screen that has this button prints as its puzzle alone. */
export function ShareButton({ puzzle }: { puzzle: Puzzle }) {
  const [open, setOpen] = useState(false);
  const onPaper = useMemo(() => withIgnoredRulesDrawn(puzzle), [puzzle]);
  return (
    <>
      <IconButton icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {open && <ShareDialog puzzle={puzzle} onClose={() => setOpen(false)} />}
      <PrintedPage puzzle={onPaper} />
    </>
  );
}
