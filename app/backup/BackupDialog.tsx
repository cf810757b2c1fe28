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

  const [busy, setBusy] = useState<{ doing: string; done?: number; of?: number }>();

  /** Puts what it is doing in the place of the last report. */
  function during<T>(doing: string, work: Promise<T>): Promise<T> {
    setReport(undefined);
    setBusy({ doing });
    return work.finally(() => setBusy(undefined));
  }

  async function save() {
    const backup = await during('Saving', makeBackup());
    if (!backup.whole) return setReport({ tone: 'danger', text: UNREAD, partial: backup });
    saveFile(backup);
  }

  async function restore(file: File) {
    const doing = 'Restoring';
    const result = await during(
      doing,
      restoreBackup(file, (done, of) => setBusy({ doing, done, of })),
    );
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
      {busy && (
        <Note role="alert">
          {busy.doing}… <progress aria-label={busy.doing} value={busy.done} max={busy.of} />
        </Note>
      )}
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
