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

export function CopyButton({ link, name, ...look }: ButtonProps & { link?: string; name: string }) {
  const [said, setSaid] = useState<'Copied' | 'Not copied'>();
  return (
    <Button
      icon={said === 'Copied' ? Check : Copy}
      disabled={!link}
      aria-live="polite"
      onClick={async () => link && setSaid((await copyText(link)) ? 'Copied' : 'Not copied')}
      onBlur={() => setSaid(undefined)}
      {...look}
    >
      {said ?? 'Copy'}
      <span className="visually-hidden"> {name}</span>
    </Button>
  );
}
