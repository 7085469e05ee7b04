import { api } from '@/lib/api';
import { type AdminArticle, adminArticlePath } from './api';
import { useArticleChange } from './use-article-change';

type Details = Pick<AdminArticle, 'kind' | 'service' | 'coverId' | 'authorId'>;

/** What both languages share. A choice shows at once, and is saved as it is made. */
export function useDetails(article: AdminArticle): [Details, (changes: Partial<Details>) => void] {
  const change = useArticleChange<Partial<Details>>(article, {
    send(changes, current): Promise<AdminArticle> {
      const expected = Object.fromEntries(Object.keys(changes).map((name) => [name, current[name as keyof Details]]));
      return api(adminArticlePath(article.id), { method: 'PATCH', body: { ...changes, expected } });
    },
  });
  return [{ ...article, ...(change.isPending && change.variables) }, change.mutate];
}
