import { articlePath, slugOf } from '@shared/rules/articles';
import { CONTENTS } from './article-contents';
import type { Weighted } from './dice';

export const PAGES: Weighted<string> = [
  ['/', 22],
  ['/soc', 24],
  ['/vapt', 14],
  ['/ai', 14],
  ['/about', 7],
  ['/careers', 7],
  ['/certifications', 4],
  ['/partnership', 4],
  ['/privacy', 1],
  ['/terms', 1],
];

/** How a visit arrives. Without a `page`, it lands anywhere. `englishPage` is for a page whose address is translated. */
export type Arrival = {
  referrer?: string;
  source?: string;
  medium?: string;
  campaign?: string;
  page?: string;
  englishPage?: string;
};

const ALL_YEAR: Weighted<Arrival> = [
  [{ referrer: 'google.com' }, 34],
  [{ page: '/' }, 26],
  [{ referrer: 'linkedin.com' }, 10],
  [{ referrer: 'bing.com' }, 5],
  [{ referrer: 'duckduckgo.com' }, 2],
  [{ referrer: 'associazione.example', page: '/partnership' }, 3],
  [{ source: 'newsletter', medium: 'email', campaign: 'bollettino-mensile' }, 6],
];

const CAMPAIGNS: Arrival[] = [
  { source: 'linkedin', medium: 'social', campaign: 'nis2-per-le-pmi', page: '/soc' },
  { source: 'google', medium: 'cpc', campaign: 'penetration-test', page: '/vapt' },
  { source: 'linkedin', medium: 'social', campaign: 'agenti-ai', page: '/ai' },
  { source: 'google', medium: 'cpc', campaign: 'soc-gestito', page: '/soc' },
];

/** Advertisements lead to a campaign page from the day after it is published. */
function advertised(daysAgo: number): Weighted<Arrival> {
  return CONTENTS.flatMap(({ kind, it, en, daysAgo: published }): Weighted<Arrival> => {
    if (kind !== 'campaign' || !it || !en || daysAgo >= (published ?? 0)) return [];
    const [campaign, englishPage] = [slugOf(it.title), articlePath(slugOf(en.title))];
    return [[{ source: 'linkedin', medium: 'cpc', campaign, page: articlePath(campaign), englishPage }, 40]];
  });
}

/** Each quarter has a campaign of its own. */
export function arrivalsOn(month: number, daysAgo: number): Weighted<Arrival> {
  return [...ALL_YEAR, [CAMPAIGNS[Math.floor(month / 3)] ?? {}, 14], ...advertised(daysAgo)];
}

export const AGENTS: Weighted<{ device: string; browser: string }> = [
  [{ device: 'desktop', browser: 'Chrome' }, 34],
  [{ device: 'desktop', browser: 'Microsoft Edge' }, 15],
  [{ device: 'desktop', browser: 'Firefox' }, 6],
  [{ device: 'desktop', browser: 'Safari' }, 5],
  [{ device: 'mobile', browser: 'Chrome' }, 19],
  [{ device: 'mobile', browser: 'Safari' }, 17],
  [{ device: 'tablet', browser: 'Safari' }, 4],
];

export const COUNTRIES: Weighted<string> = [
  ['IT', 88],
  ['CH', 4],
  ['DE', 3],
  ['GB', 3],
  ['US', 2],
];

export const VIEWS_IN_A_VISIT: Weighted<number> = [
  [1, 42],
  [2, 22],
  [3, 14],
  [4, 9],
  [5, 6],
  [7, 5],
  [10, 2],
];
