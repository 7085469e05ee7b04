/**
 * Remembers one promise for each key, marked once fulfilled so that React's `use` reads it without waiting.
 * Skipping `use` for a loaded value instead would break a render that React resumes after having waited there.
 */
export function loadOnce<Key, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const promises = new Map<Key, Promise<T>>();
  return (key) => {
    const promise: Promise<T> =
      promises.get(key) ??
      load(key).then((value) => {
        Object.assign(promise, { status: 'fulfilled', value });
        return value;
      });
    promises.set(key, promise);
    return promise;
  };
}
