import { Download, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { AsideList } from '../storage/AsideList';
import { backupText, restoreBackup, type Restored } from '../storage/backup';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { download } from '../ui/download';
import { FileInput } from '../ui/FileInput';
import { Note, type Tone } from '../ui/Note';
import { dateOf } from '../library/daily';

function reportOf({ restored, kept, unreadable }: Restored): string {
  const parts = [
    `Games and drafts restored: ${restored}.`,
    kept > 0 && `Already up to date here: ${kept}.`,
    unreadable > 0 && `Unreadable, and set aside: ${unreadable}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function BackupDialog({ onRestored, onClose }: { onRestored: () => void; onClose: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<{ tone: Tone; text: string }>();

  async function save() {
    download(`pigeon-cage-backup-${dateOf(new Date())}.json`, await backupText());
  }

  async function restore(file: File) {
    setReport({ tone: 'info', text: 'Restoring…' });
    const result = await restoreBackup(file);
    if ('error' in result) return setReport({ tone: 'danger', text: result.error });
    setReport({ tone: result.unreadable ? 'warning' : 'success', text: reportOf(result) });
    onRestored();
  }

  return (
    <Dialog
      title="Backup"
      description="Your games, drafts and settings live in this browser only. A backup file keeps them safe, or carries them to another device. Restoring one never replaces newer progress."
      onClose={onClose}
      actions={
        <>
          <Button icon={Upload} onClick={() => input.current?.click()}>
            Restore
          </Button>
          <Button variant="primary" icon={Download} onClick={save}>
            Save a backup
          </Button>
          <FileInput ref={input} label="Backup file" onFile={restore} />
        </>
      }
    >
      {report && (
        <Note tone={report.tone} role="alert">
          {report.text}
        </Note>
      )}
      <AsideList key={report?.text} onChange={onRestored} />
    </Dialog>
  );
}
