type GuardedStorage = {
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
};

/** Browsers throw when storage is blocked or full. The site then carries on, and remembers nothing. */
function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}

function guarded(area: 'localStorage' | 'sessionStorage'): GuardedStorage {
  return {
    get: (key) => attempt(() => window[area].getItem(key)),
    set: (key, value) => void attempt(() => window[area].setItem(key, value)),
    remove: (key) => void attempt(() => window[area].removeItem(key)),
  };
}

export const localStore = guarded('localStorage');
export const sessionStore = guarded('sessionStorage');

function writeCookie(name: string, value: string, maxAgeSeconds: number): void {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  attempt(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http
    document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=${maxAgeSeconds}; Path=/; SameSite=Lax${secure}`;
  });
}

export const cookies = {
  get: (name: string): string | null =>
    attempt(() => {
      const pair = document.cookie.split('; ').find((entry) => entry.startsWith(`${name}=`));
      return pair === undefined ? null : decodeURIComponent(pair.slice(name.length + 1));
    }),
  set: writeCookie,
  remove: (name: string): void => writeCookie(name, '', 0),
};
