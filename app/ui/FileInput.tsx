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
