import { changeSettings, useSettings } from '../settings/settings';
import { Button } from '../ui/Button';
import { Note } from '../ui/Note';
import styles from './home.module.css';

export function UnreadWarning({ onRetry }: { onRetry: () => void }) {
  return (
    <Note tone="warning">
      <div className={styles.notice}>
        <p>
          <strong>Your saved games and drafts could not be read.</strong> This browser’s storage is blocked or
          not answering. Nothing has been removed.
        </p>
        <Button small onClick={onRetry}>
          Try again
        </Button>
      </div>
    </Note>
  );
}

/** Safari, and every browser on an iPhone or iPad. Chrome's engine names WebKit too, beside itself. */
const isWebKit = () => /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);

/** WebKit clears a site's storage after seven days of use with no visit, but not that of an installed app. */
export function ClearingWarning() {
  const wanted = useSettings((settings) => settings.warnOfClearing);
  if (!wanted || !isWebKit() || matchMedia('(display-mode: standalone)').matches) return null;
  return (
    <Note role="note">
      <div className={styles.notice}>
        <p>
          <strong>Safari can clear your games if you stay away for a week.</strong> To keep them, install this
          site with Share, then Add to Home Screen or Add to Dock. A backup carries your games into the
          installed app.
        </p>
        <Button small onClick={() => changeSettings({ warnOfClearing: false })}>
          Got it
        </Button>
      </div>
    </Note>
  );
}
