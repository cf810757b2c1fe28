import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button, type ButtonProps } from './Button';

/** Says whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ text, name, ...look }: ButtonProps & { text?: string; name: string }) {
  const [said, setSaid] = useState<'Copied' | 'Not copied'>();
  return (
    <Button
      icon={said === 'Copied' ? Check : Copy}
      disabled={!text}
      aria-live="polite"
      onClick={async () => text && setSaid((await copyText(text)) ? 'Copied' : 'Not copied')}
      onBlur={() => setSaid(undefined)}
      {...look}
    >
      {said ?? 'Copy'}
      <span className="visually-hidden"> {name}</span>
    </Button>
  );
}
