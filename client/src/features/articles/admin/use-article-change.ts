import { type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useChange } from '@/lib/admin/use-change';
import { ApiError } from '@/lib/api';
import type { Toast } from '@/lib/toast';
import { type AdminArticle, adminArticlePath } from './api';
import { cachedArticle, saveNow } from './autosave';
import { useArticleAdminMessages } from './messages';
import { isUploading } from './rich-text/uploads';

type Options<Input> = {
  /** `current` is the article with the latest typing saved. */
  send(input: Input, current: AdminArticle): Promise<AdminArticle>;
  /** It acts on the text, so it is refused unless the server has all that is on screen. */
  needsText?: boolean;
  success?(answer: AdminArticle): Toast;
  failure?: string;
  onSuccess?(answer: AdminArticle): void;
};

/** Shaped as the server's refusals are, so that its sentence is shown. */
export const refusal = (message: string): ApiError =>
  new ApiError({ status: 400, statusText: '' }, JSON.stringify({ message }));

/** A change to an article other than typing, which is saved first. */
export function useArticleChange<Input = void>(
  article: AdminArticle,
  { send, needsText, failure, ...options }: Options<Input>,
): UseMutationResult<AdminArticle, Error, Input> {
  const t = useArticleAdminMessages();
  const client = useQueryClient();
  return useChange({
    ...options,
    updates: adminArticlePath(article.id),
    failure: failure ?? t.failure,
    async send(input: Input): Promise<AdminArticle> {
      const isSaved = await saveNow(client, article.id);
      if (needsText && !isSaved) throw refusal(t.saving.first);
      if (needsText && isUploading()) throw refusal(t.saving.uploading);
      return send(input, cachedArticle(client, article.id) ?? article);
    },
  });
}
