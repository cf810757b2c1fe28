import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useHashLocation } from 'wouter/use-hash-location';
import styles from './Menu.module.css';
import { useCloseOnBackIfSmall } from './back';

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  // Only a keyboard gets the focus back on the button. After a click, the next arrow key is meant for the page.
  const byKeyboard = useRef(false);
  // A new address closes it, even where the screen stays.
  const [path] = useHashLocation();
  const [openAt, setOpenAt] = useState<string>();
  if (openAt && openAt !== path) setOpenAt(undefined);
  useCloseOnBackIfSmall(!!openAt, () => setOpenAt(undefined));
  return (
    <DropdownMenu.Root
      open={!!openAt}
      onOpenChange={(open) => setOpenAt(open ? path : undefined)}
      modal={false}
    >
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
