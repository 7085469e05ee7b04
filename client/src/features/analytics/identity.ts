import { VISIT_IDLE_MS } from '@shared/rules/analytics';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import { cookies, localStore, sessionStore } from '@/lib/storage';

type Visitor = {
  visitorId: string;
  consentId: string /** Whether the server has proof of the consent. */;
  isProved: boolean;
};

const isId = (value: unknown): value is string => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(String(value));

/** A UUID. `crypto.randomUUID` is missing on plain http. */
export function randomId(): string {
  const digit = (): number => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16;
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => digit().toString(16));
}

export function readVisitor(): Visitor | null {
  try {
    const visitor: Visitor = JSON.parse(localStore.get(STORAGE_KEYS.analyticsVisitor) ?? '');
    return isId(visitor.visitorId) && isId(visitor.consentId) ? visitor : null;
  } catch {
    return null;
  }
}

export function saveVisitor(visitor: Visitor): Visitor {
  localStore.set(STORAGE_KEYS.analyticsVisitor, JSON.stringify(visitor));
  return visitor;
}

/** The session's id, kept for another half hour. Tabs share it through the cookie, which also ties a request to its visit. */
export function keepSession(): string {
  const key = STORAGE_KEYS.analyticsSession;
  const id = [cookies.get(key), sessionStore.get(key)].find(isId) ?? randomId();
  cookies.set(key, id, VISIT_IDLE_MS / 1000);
  sessionStore.set(key, id);
  return id;
}
