import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { Switch } from '../ui/Switch';
import { changeSettings, useSettings, useSettingsOpen } from './settings';

const SWITCHES = [
  ['colourBlind', 'Colour-blind-safe palette', 'For shading, roles and highlights.'],
  ['coordinates', 'Row and column numbers', 'Pigeon Cage digits are coordinates.'],
  ['liveConflicts', 'Live conflicts', 'Marks a broken rule as you play, without looking ahead.'],
  ['equalDigits', 'Light up equal digits', 'Shows every copy of the selected digit.'],
  ['clearMarks', 'Clear marks as you go', 'A digit removes its marks from the cells that it sees.'],
  ['allTools', 'All tools from the start', 'Otherwise your first puzzles bring them in one by one.'],
  ['moreTools', 'More tools', 'Trials, a pen, letters and a scratchpad, always at hand.'],
  ['showTimer', 'Show the timer', 'Your time is kept either way.'],
] as const;

export function SettingsDialog() {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={() => useSettingsOpen.setState(false)}>
      <Choice
        label="Theme"
        options={{ system: 'Automatic', light: 'Light', dark: 'Dark' }}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {SWITCHES.map(([name, label, description]) => (
        <Switch
          key={name}
          label={label}
          description={description}
          checked={settings[name]}
          onChange={(on) => changeSettings({ [name]: on })}
        />
      ))}
    </Dialog>
  );
}
