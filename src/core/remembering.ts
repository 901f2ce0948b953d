/** It works each answer out once. */
export function remembering<Key, T>(work: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key)!;
}

/** It keeps only its latest answer, for work that is asked the same thing many times in a row. */
export function rememberingLast<Key, T>(work: (key: Key) => T): (key: Key) => T {
  let last: { key: Key; value: T } | undefined;
  return (key) => {
    if (!last || last.key !== key) last = { key, value: work(key) };
    return last.value;
  };
}
