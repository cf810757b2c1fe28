import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useCloseOnBack } from './back';
import { IconButton } from './Button';
import styles from './Dialog.module.css';

interface Props {
  title: string;
  description?: string;
  onClose: () => void;
  /** Buttons, with the main one last. */
  actions?: ReactNode;
  wide?: boolean;
  className?: string;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. It asks to close on Back. */
export function Dialog({ title, description, onClose, actions, wide, className, children }: Props) {
  useCloseOnBack(true, onClose);
  // Radix hands focus back to a trigger of its own, and these dialogs have none.
  const [opener] = useState(document.activeElement);
  const refocus = () => (opener instanceof HTMLElement || opener instanceof SVGElement) && opener.focus();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay}>
          <Radix.Content
            className={clsx(styles.dialog, wide && styles.wide, className)}
            onCloseAutoFocus={refocus}
            {...(!description && { 'aria-describedby': undefined })}
          >
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            {description && (
              <Radix.Description className={styles.description}>{description}</Radix.Description>
            )}
            {children}
            {actions && <div className={styles.actions}>{actions}</div>}
            <IconButton icon={X} label="Close" className={styles.close} onClick={onClose} />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
