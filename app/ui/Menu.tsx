import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useHashLocation } from 'wouter/use-hash-location';
import styles from './Menu.module.css';

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  // Only a keyboard gets the focus back on the button. After a click, the next arrow key is meant for the page.
  const byKeyboard = useRef(false);
  // A new address, as on Back, starts the menu afresh and so closes it.
  const [path] = useHashLocation();
  return (
    <DropdownMenu.Root key={path} modal={false}>
      <DropdownMenu.Trigger
        asChild
        onKeyDown={() => (byKeyboard.current = true)}
        onPointerDown={() => (byKeyboard.current = false)}
      >
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        className={styles.menu}
        align="end"
        sideOffset={6}
        collisionPadding={8}
        onCloseAutoFocus={(event) => byKeyboard.current || event.preventDefault()}
      >
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

interface ItemProps {
  icon?: LucideIcon;
  disabled?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, children, ...rest }: ItemProps) {
  return (
    <DropdownMenu.Item className={styles.item} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </DropdownMenu.Item>
  );
}

export const MenuSeparator = () => <DropdownMenu.Separator className={styles.separator} />;
