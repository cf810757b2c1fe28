import { DEFAULT_SETTINGS, useSettings, type Settings } from '../settings/settings';
import { onLateOpen } from './database';
import { VERSION, type Records } from './format';
import { follow, readRecord, writeRecord } from './records';
import { ignoreStorageError } from './writes';

const differences = (settings: Partial<Settings>, from: Settings): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => value !== from[name as keyof Settings]),
  );

/** What the player has picked. Version 1 stored every setting, so there a default counts as never picked. */
export const picksOf = ({ version, chosen }: Records['settings']): Partial<Settings> =>
  version === 1 ? differences(chosen, DEFAULT_SETTINGS) : chosen;

/** The stored picks, once they have been read. Until then nothing may be written over them. */
let stored: Partial<Settings> | undefined;

let unwritten: Partial<Settings> | undefined;

/** The settings as they last came from storage, which need no saving. */
let loaded: Settings | undefined;

function save(): void {
  if (!stored || !unwritten) return;
  stored = { ...stored, ...unwritten };
  unwritten = undefined;
  void writeRecord('settings', { version: VERSION, id: 'settings', updated: Date.now(), chosen: stored });
}

export const loadSettings = (): Promise<void> =>
  readRecord('settings', 'settings').then((record) => {
    stored = record ? picksOf(record) : {};
    loaded = { ...DEFAULT_SETTINGS, ...stored, ...unwritten };
    useSettings.setState(loaded, true);
    save();
  }, ignoreStorageError);

/** Loads the settings, saves every change, and follows the changes made in other tabs. */
export function keepSettings(): Promise<void> {
  follow('settings', loadSettings);
  onLateOpen(() => void loadSettings());
  useSettings.subscribe((settings, before) => {
    if (settings === loaded) return;
    unwritten = { ...unwritten, ...differences(settings, before) };
    if (stored) save();
    else void loadSettings();
  });
  return loadSettings();
}
