const LONGEST = 60;

/** A name that every file system takes, whatever the title holds. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['puzzle'];
  return `${Array.from(words.join('-')).slice(0, LONGEST).join('')}.${extension}`;
}
