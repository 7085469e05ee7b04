import type { Language } from '@shared/rules/language';
import { fullName } from '@shared/rules/names';
import { requestHref } from '@shared/rules/requests';
import type { SearchResults } from '@shared/schema';
import { adminQuery, withParams } from '@/lib/admin/query';
import { appliedFor, personHref } from '@/lib/admin/requests';
import type { it } from './messages.it';

export type Hit = {
  group: 'people' | 'candidates' | 'articles';
  href: string;
  name: string;
  details: string;
  excerpt: string | null;
};

export function searchQuery(q: string): ReturnType<typeof adminQuery<'/api/admin/search'>> {
  return adminQuery(withParams('/api/admin/search', { q }));
}

export function hitsOf(
  { people, candidates, articles }: SearchResults,
  q: string,
  language: Language,
  t: typeof it,
): Hit[] {
  return [
    ...people.map((person) => ({
      group: 'people' as const,
      href: personHref(person.id),
      name: fullName(person),
      details: [person.company, person.email].filter(Boolean).join(' · '),
      excerpt: person.excerpt,
    })),
    ...candidates.map((candidate) => ({
      group: 'candidates' as const,
      // With the search, the CV opens marked, among the others that match.
      href: requestHref('application', candidate.id) + (candidate.cvMatch ? `&${new URLSearchParams({ q })}` : ''),
      name: fullName(candidate),
      details: `${appliedFor(candidate, language)} · ${candidate.email}`,
      excerpt: candidate.cvMatch ? `CV: ${candidate.cvMatch}` : candidate.excerpt,
    })),
    ...articles.map(({ id, kind, title }) => {
      const [name = t.untitled, translation] = new Set([title[language], title.it, title.en].filter(Boolean));
      return {
        group: 'articles' as const,
        href: `/admin/site/articles/${id}`,
        name,
        details: [t.kinds[kind], translation].filter(Boolean).join(' · '),
        excerpt: null,
      };
    }),
  ];
}
