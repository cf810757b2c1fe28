import { DEFAULT_SETTINGS, useSettings, type Settings } from '../settings/settings';
import { VERSION } from './format';
import { follow, readRecord, writeRecord } from './records';

/** The settings as they last came from storage, which need no saving. */
let loaded: Settings | undefined;

export async function loadSettings(): Promise<void> {
  loaded = { ...DEFAULT_SETTINGS, ...(await readRecord('settings', 'settings'))?.chosen };
  useSettings.setState(loaded, true);
}

/** Loads the settings, saves every change from then on, and follows the changes made in other tabs. */
export async function keepSettings(): Promise<void> {
  await loadSettings();
  follow('settings', loadSettings);
  useSettings.subscribe((chosen) => {
    if (chosen === loaded) return;
    void writeRecord('settings', { version: VERSION, id: 'settings', updated: Date.now(), chosen });
  });
}
