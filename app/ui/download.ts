/** Hands the player a file. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers fetch the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
