/** `work`, done once for each object. The result goes when the object does, and the object must never change. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = work(key)));
    return value;
  };
}
