/** Wraps a function so that it runs once for each key. It forgets all when it has many, so that a long run stays small. */
export function remembered<Key, Value>(make: (key: Key) => Value, most = 5000): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (known.size >= most) known.clear();
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** The same for a key that is an object, for as long as that object lasts. */
export function rememberedFor<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  // Hot loops ask for the same key again and again.
  let last: Key | undefined;
  let value: Value;
  return (key) => {
    if (key === last) return value;
    if (!known.has(key)) known.set(key, make(key));
    value = known.get(key) as Value;
    last = key;
    return value;
  };
}
