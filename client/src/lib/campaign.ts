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

/** Call it once the page has hydrated: until then React would leave a prerendered link's address as it found it. */
export function carryCampaign(): () => void {
  const update = (): void => linkTags.set(consentStore.get() ? '' : CAMPAIGN_TAGS);
  update();
  return consentStore.subscribe(update);
}

/** What links must carry. Before consent nothing may be stored, so only they take a campaign past a reload or to a new tab. */
export function useLinkTags(): string {
  return useStore(linkTags);
}
