/** `work`, done once for each object. The result goes when the object does, and the object must never change. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined && !values.has(key)) values.set(key, (value = work(key)));
    return value as Value;
  };
}

/** `work`, done once for each text. All is forgotten when `most` results are kept. */
export function recent<Value, More extends unknown[] = []>(
  most: number,
  work: (key: string, ...more: More) => Value,
): (key: string, ...more: More) => Value {
  const values = new Map<string, Value>();
  return (key, ...more) => {
    if (values.has(key)) return values.get(key)!;
    const value = work(key, ...more);
    if (values.size >= most) values.clear();
    values.set(key, value);
    return value;
  };
}
