/** 64-bit FNV-1a. Web Crypto will not do: pages served over plain HTTP have none. */
export function hash(text: string): string {
  // In halves, since a BigInt for each character would slow the first screen. The prime is 2⁴⁰ + 0x1b3.
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (let i = 0; i < text.length; i++) {
    const mixed = (low ^ text.charCodeAt(i)) >>> 0;
    low = mixed * 0x1b3;
    high = (high * 0x1b3 + (mixed << 8) + Math.floor(low / 2 ** 32)) >>> 0;
  }
  return ((BigInt(high) << 32n) + BigInt(low >>> 0)).toString(36);
}
