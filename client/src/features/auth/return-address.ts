import { MINUTE_MS } from '@shared/rules/days';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import { localStore } from '@/lib/storage';

const KEPT_MS = 30 * MINUTE_MS;

/** In local storage, because a sign-in link opens in a tab of its own. */
export function rememberReturnAddress(href: string): void {
  localStore.set(STORAGE_KEYS.adminReturn, `${Date.now() + KEPT_MS} ${href}`);
}

/** The admin screen that was asked for just before signing in, once. */
export function takeReturnAddress(): string | null {
  const [, until, href] = /^(\d+) (\/admin[/?]\S*)$/.exec(localStore.get(STORAGE_KEYS.adminReturn) ?? '') ?? [];
  localStore.remove(STORAGE_KEYS.adminReturn);
  return href && Number(until) > Date.now() ? href : null;
}
