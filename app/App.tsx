import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useSettingsOpen } from './settings/settings';
import { SettingsDialog } from './settings/SettingsDialog';
import { useAppearance } from './settings/use-appearance';
import { Confirmation } from './ui/confirm';

export function App() {
  useAppearance();
  const settingsOpen = useSettingsOpen();
  return (
    <Router hook={useHashLocation}>
      {settingsOpen && <SettingsDialog />}
      <Confirmation />
    </Router>
  );
}
