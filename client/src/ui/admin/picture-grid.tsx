import type { LibraryPicture } from '@shared/forms/pictures';
import { isDescribed, pictureRef } from '@shared/rules/pictures';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { pagesQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { Button } from '../button';
import { EmptyState, ErrorState, LoadingState } from '../states';
import { PictureThumbnail } from './picture-thumbnail';

type Props = { q: string; status?: string; onPick(picture: LibraryPicture): void };

/** The library's pictures, newest first. */
export function PictureGrid({ q, status, onPick }: Props): ReactNode {
  const t = usePictureMessages();
  const words = useAdminMessages().list;
  const language = useLanguage();
  const list = useInfiniteQuery(pagesQuery<LibraryPicture>('/api/admin/pictures', { q: q.trim(), status }));
  const pictures = list.data?.pages.flatMap((page) => page.rows) ?? [];
  return (
    <>
      {list.isPending && <LoadingState />}
      {list.isSuccess && pictures.length === 0 && (
        <EmptyState title={t.list.empty} description={q.trim() || status ? words.noMatch : t.list.emptyText} />
      )}
      {pictures.length > 0 && (
        <ul className="grid grid-cols-2 gap-3 sm:grid-cols-[repeat(auto-fill,minmax(10rem,1fr))]">
          {pictures.map((picture) => (
            <li key={picture.id}>
              <button
                type="button"
                className="block w-full cursor-pointer rounded-panel border p-1.5 text-left text-sm transition-colors hover:border-text"
                onClick={() => onPick(picture)}
              >
                <PictureThumbnail picture={picture} width={320} className="aspect-4/3" />
                <span className="mt-2 block truncate px-1 font-medium">
                  {pictureRef(picture, language).alt || picture.fileName}
                </span>
                {isDescribed(picture) ? (
                  <span className="block truncate px-1 text-xs text-muted">
                    {picture.uses.length > 0 ? t.usedIn(picture.uses.length) : t.unused}
                  </span>
                ) : (
                  <span className="block truncate px-1 text-xs text-warning">{t.undescribed}</span>
                )}
              </button>
            </li>
          ))}
        </ul>
      )}
      {list.isError && (
        <ErrorState error={list.error} onRetry={list.isFetchNextPageError ? list.fetchNextPage : list.refetch} />
      )}
      {list.hasNextPage && !list.isError && (
        <Button
          variant="secondary"
          className="sm:self-center"
          busy={list.isFetchingNextPage}
          onClick={() => list.fetchNextPage()}
        >
          {words.more}
        </Button>
      )}
    </>
  );
}
