import { Download, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { download, FileInput } from '../ui/files';
import { Note } from '../ui/Note';
import { dateOf } from '../library/daily';
import { AsideList } from './AsideList';
import { makeBackup, restoreBackup, reportOf, type Backup, type Report } from './backup';

const UNREAD =
  'No backup was made: this browser’s storage is blocked or not answering, so what is saved there could not be read.';

const saveFile = ({ text, whole }: Backup) =>
  download(`pigeon-cage-${whole ? 'backup' : 'partial-backup'}-${dateOf(new Date())}.json`, text);

export function BackupDialog({ onRestored, onClose }: { onRestored: () => void; onClose: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Report & { partial?: Backup }>();

  async function save() {
    const backup = await makeBackup();
    if (!backup.whole) return setReport({ tone: 'danger', text: UNREAD, partial: backup });
    setReport(undefined);
    saveFile(backup);
  }

  async function restore(file: File) {
    setReport({ tone: 'info', text: 'Restoring…' });
    const result = await restoreBackup(file);
    if ('error' in result) return setReport({ tone: 'danger', text: result.error });
    setReport(reportOf(result));
    onRestored();
  }

  const partial = report?.partial;
  return (
    <Dialog
      title="Backup"
      description="Your games, drafts, settings and progress in the course live in this browser only. A backup file keeps them safe, or carries them to another device. Restoring one loses nothing that is here."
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
      {partial && partial.size > 0 && (
        <Button icon={Download} onClick={() => saveFile(partial)}>
          Save only this tab’s work
        </Button>
      )}
      <AsideList key={report?.text} onChange={onRestored} />
    </Dialog>
  );
}
