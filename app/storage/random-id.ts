/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
