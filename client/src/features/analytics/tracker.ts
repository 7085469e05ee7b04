import { isAdminPage } from '@shared/rules/analytics';
import { splitLanguage } from '@shared/rules/language';
import { CAMPAIGN_TAGS } from '@/lib/campaign';
import { consentStore, POLICY_VERSION } from '@/lib/consent';
import type { BodyOf, PathAnswering } from '@/lib/contract';
import { funnelStore } from '@/lib/funnel';
import { keepSession, randomId, readVisitor, saveVisitor } from './identity';

/** `id` is null until the page has been seen: a tab opened in the background may never be. */
type View = { page: string; id: string | null; visibleMs: number; visibleSince: number | null };

let view: View | null = null;
/** Without its language: a switch shows the same page. */
let openedPath: string | null = null;
let hasLanded = false;

const isAllowed = (): boolean => consentStore.get()?.analytics === true;

/** Outlives the page, and never fails. Its `Referer` leaves out the path, which can hold a token. */
function send<Path extends PathAnswering<'POST', void>>(path: Path, body: BodyOf<'POST', Path>): Promise<boolean> {
  const headers = { 'Content-Type': 'application/json' };
  return fetch(path, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
    keepalive: true,
    referrerPolicy: 'origin',
  }).then(
    (response) => response.ok,
    () => false,
  );
}

function sendProof(consentId: string): Promise<boolean> {
  const { analytics = false, marketing = false } = consentStore.get() ?? {};
  return send('/api/consent', { consentId, analytics, marketing, policyVersion: POLICY_VERSION });
}

/** Also records the consent, and tries that again on the next page if it failed. */
function visitorId(): string {
  const visitor = readVisitor() ?? { visitorId: randomId(), consentId: randomId(), isProved: false };
  if (!visitor.isProved) {
    saveVisitor({ ...visitor, isProved: true });
    void sendProof(visitor.consentId).then((isStored) => isStored || (isAllowed() && saveVisitor(visitor)));
  }
  return visitor.visitorId;
}

/** Where the visitor came from, read from the address that they arrived at, since consent may come some pages later. */
function landing(): { tags: string; referrer?: string } {
  if (hasLanded) return { tags: '' };
  hasLanded = true;
  return { tags: CAMPAIGN_TAGS, referrer: /^[^/]+\/\/[^/?#]+/.exec(document.referrer)?.[0] };
}

/** Signing out loads the home page, by when the server can't tell the owner from a visitor. */
function isLandingFromAdmin(): boolean {
  const { referrer } = document;
  return openedPath === null && referrer.startsWith(`${location.origin}/`) && isAdminPage(new URL(referrer).pathname);
}

function resume(): void {
  if (!view || document.hidden) return;
  view.visibleSince ??= performance.now();
  if (view.id) return;
  view.id = randomId();
  const { tags, referrer } = landing();
  const ids = { viewId: view.id, visitorId: visitorId(), sessionId: keepSession() };
  void send('/api/analytics/visits', { ...ids, page: view.page.slice(0, 200) + tags, referrer });
}

function pause(): void {
  if (!view?.id || view.visibleSince === null) return;
  view.visibleMs += performance.now() - view.visibleSince;
  view.visibleSince = null;
  void send('/api/analytics/time', { viewId: view.id, seconds: Math.round(view.visibleMs / 1000) });
}

export function openPage(page: string): void {
  const { path } = splitLanguage(page);
  if (!isAllowed() || path === openedPath) return;
  pause();
  view = isAdminPage(page) || isLandingFromAdmin() ? null : { page, id: null, visibleMs: 0, visibleSince: null };
  openedPath = path;
  if (!document.hidden) visitorId();
  resume();
}

document.addEventListener('visibilitychange', () => (document.hidden ? pause() : resume()));
addEventListener('pagehide', pause);
addEventListener('pageshow', resume);
// The cookie must be there when a form is sent, however long it took to fill in.
addEventListener('submit', () => view && keepSession(), { capture: true });

funnelStore.subscribe(() => {
  const reached = funnelStore.get();
  if (view?.id && reached) void send('/api/analytics/steps', { sessionId: keepSession(), ...reached });
});

// A withdrawal comes here before the ids are cleared, in the one tab where it was made.
consentStore.subscribe(() => {
  if (isAllowed()) return;
  view = null;
  openedPath = null;
  const visitor = readVisitor();
  if (visitor) void sendProof(visitor.consentId);
});
