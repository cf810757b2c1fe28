import type { Ref } from 'react';

interface Props {
  label: string;
  onFile: (file: File) => void;
  ref: Ref<HTMLInputElement>;
}

/** An unseen file input, for a button to click through `ref`. */
export function FileInput({ label, onFile, ref }: Props) {
  return (
    <input
      ref={ref}
      type="file"
      className="visually-hidden"
      tabIndex={-1}
      aria-label={label}
      onChange={({ target }) => {
        if (target.files?.length) onFile(target.files[0]);
        // Otherwise choosing the same file again, once it is mended, would not count as a change.
        target.value = '';
      }}
    />
  );
}

function follow(content: Blob, link: { download: string } | { target: string }): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, ...link }).click();
  // Some browsers fetch the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands the player a file. */
export const download = (name: string, content: BlobPart): void =>
  follow(new Blob([content]), { download: name });

export const openInTab = (html: string): void =>
  follow(new Blob([html], { type: 'text/html' }), { target: '_blank' });

const LONGEST = 60;

/** A name that every file system takes, whatever the title holds. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['puzzle'];
  return `${Array.from(words.join('-')).slice(0, LONGEST).join('')}.${extension}`;
}
