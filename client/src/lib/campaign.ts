import { consentStore } from './consent';
import { createStore, useStore } from './store';

function tagsOf(address: string): string {
  const tags = [...new URL(address).searchParams]
    .filter(([name, value]) => value && /^utm_(source|medium|campaign)$/.test(name))
    .map(([name, value]) => [name, value.slice(0, 100)]);
  return tags.length > 0 ? `?${new URLSearchParams(tags)}` : '';
}

function landingTags(): string {
  // A link that was followed before the scripts arrived had no tags, but the page that held it did.
  const { referrer } = document;
  return tagsOf(location.href) || (referrer.startsWith(`${location.origin}/`) ? tagsOf(referrer) : '');
}

/** The campaign that brought the visitor, as a query string, or nothing. */
export const CAMPAIGN_TAGS = import.meta.env.SSR ? '' : landingTags();

const linkTags = createStore('');

/** Waits until the whole page has hydrated: React leaves a prerendered link's address as it finds it. */
export function carryCampaign(): () => void {
  function update(): void {
    if (!document.querySelector('[data-waiting]')) linkTags.set(consentStore.get() ? '' : CAMPAIGN_TAGS);
  }
  addEventListener('ready', update);
  const unsubscribe = consentStore.subscribe(update);
  return () => {
    removeEventListener('ready', update);
    unsubscribe();
  };
}

/** What links must carry. Before consent nothing may be stored, so only they take a campaign past a reload or to a new tab. */
export function useLinkTags(): string {
  return useStore(linkTags);
}
