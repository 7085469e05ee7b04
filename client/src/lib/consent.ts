import { DAY_MS } from '@shared/rules/days';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import { cookies, localStore, sessionStore } from './storage';
import { createStore } from './store';

export type Choices = { analytics: boolean; marketing: boolean };
type Consent = Choices & { necessary: true };

/** Raise it when the cookie policy gains a purpose or a recipient: everyone is then asked again. */
export const POLICY_VERSION = 1;
const LIFETIME_MS = 365 * DAY_MS;

function parseConsent(saved: string | null, date: string | null): Consent | null {
  try {
    const { analytics, marketing, version = 1 } = JSON.parse(saved ?? '');
    const isCurrent = version === POLICY_VERSION && Date.now() - Date.parse(date ?? '') < LIFETIME_MS;
    const isWhole = typeof analytics === 'boolean' && typeof marketing === 'boolean';
    return isCurrent && isWhole ? { necessary: true, analytics, marketing } : null;
  } catch {
    return null;
  }
}

function forgetAnalytics(): void {
  cookies.remove(STORAGE_KEYS.analyticsSession);
  localStore.remove(STORAGE_KEYS.analyticsVisitor);
  sessionStore.remove(STORAGE_KEYS.analyticsSession);
}

/** The one reader. Whatever is corrupt, expired or out of reach is no consent, and is cleared away. */
function readConsent(): Consent | null {
  const consent = parseConsent(localStore.get(STORAGE_KEYS.consent), localStore.get(STORAGE_KEYS.consentDate));
  if (!consent) {
    localStore.remove(STORAGE_KEYS.consent);
    localStore.remove(STORAGE_KEYS.consentDate);
    cookies.remove(STORAGE_KEYS.consent);
  }
  if (!consent?.analytics) forgetAnalytics();
  return consent;
}

/** Null until the visitor chooses, and undefined in a prerendered page. Subscribe to it to start and stop a tracker. */
export const consentStore = createStore<Consent | null | undefined>(undefined, readConsent);

/** The dialog of choices. Null until its code is wanted. */
export const cookieChoicesStore = createStore<{ open: boolean } | null>(null);

export function prepareCookieChoices(): void {
  if (!cookieChoicesStore.get()) cookieChoicesStore.set({ open: false });
}

export function openCookieChoices(): void {
  cookieChoicesStore.set({ open: true });
}

export function saveConsent({ analytics, marketing }: Choices): void {
  const consent: Consent = { necessary: true, analytics, marketing };
  const saved = JSON.stringify({ ...consent, version: POLICY_VERSION });
  localStore.set(STORAGE_KEYS.consentDate, new Date().toISOString());
  localStore.set(STORAGE_KEYS.consent, saved);
  cookies.set(STORAGE_KEYS.consent, saved, LIFETIME_MS / 1000);
  // Subscribers stop first, so that nothing they write on the way out is left behind.
  consentStore.set(consent);
  if (!analytics) forgetAnalytics();
  if (cookieChoicesStore.get()) cookieChoicesStore.set({ open: false });
}

/** A choice made in one tab holds in the others at once. */
export function followConsent(): void {
  addEventListener('storage', ({ key }) => {
    if (key === STORAGE_KEYS.consent || key === null) consentStore.set(readConsent());
  });
}
