import { EllipsisVertical, Keyboard, Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ShortcutsDialog, type Row } from '../input/ShortcutsDialog';
import { useKeyboard } from '../input/use-keyboard';
import { openSettings } from '../settings/settings';
import { IconButton } from '../ui/Button';
import { Menu, MenuItem, MenuSeparator } from '../ui/Menu';

interface Props {
  shortcuts: Record<string, Row[]>;
  children: ReactNode;
}

/** The screen's own menu items, then its list of shortcuts, which `?` opens too, and the settings. */
export function ScreenMenu({ shortcuts, children }: Props) {
  const [helping, setHelping] = useState(false);
  useKeyboard(({ type }) => {
    if (type === 'help') setHelping(true);
    return type === 'help';
  });
  return (
    <>
      <Menu trigger={<IconButton icon={EllipsisVertical} label="Menu" />}>
        {children}
        <MenuSeparator />
        <MenuItem icon={Keyboard} onSelect={() => setHelping(true)}>
          Keyboard shortcuts
        </MenuItem>
        <MenuItem icon={Settings} onSelect={openSettings}>
          Settings
        </MenuItem>
      </Menu>
      {helping && <ShortcutsDialog groups={shortcuts} onClose={() => setHelping(false)} />}
    </>
  );
}
