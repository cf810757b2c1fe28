import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button, type ButtonProps } from './Button';

export function CopyButton({ link, name, ...look }: ButtonProps & { link?: string; name: string }) {
  const [said, setSaid] = useState<'Copied' | 'Not copied'>();
  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      setSaid('Copied');
    } catch {
      setSaid('Not copied');
    }
  }
  return (
    <Button
      icon={said === 'Copied' ? Check : Copy}
      disabled={!link}
      aria-live="polite"
      onClick={() => link && copy(link)}
      onBlur={() => setSaid(undefined)}
      {...look}
    >
      {said ?? 'Copy'}
      <span className="visually-hidden"> {name}</span>
    </Button>
  );
}
