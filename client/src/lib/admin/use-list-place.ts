import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

/** An address can't make the page read more than this many pages by itself. */
const MAX_PAGES = 40;

/**
 * Keeps the place in a list over a reload, and on coming back to it: reads as many pages as the address names, then
 * scrolls to where the history entry says. The browser tries too, but before the rows are there.
 */
export function useListPlace(list: UseInfiniteQueryResult<InfiniteData<unknown>>, pages: number): void {
  const { data, hasNextPage, isFetching, isError, isPlaceholderData, fetchNextPage } = list;
  const loaded = data?.pages.length ?? 0;
  const isShort = hasNextPage && !isPlaceholderData && loaded < Math.min(pages, MAX_PAGES);

  useEffect(() => {
    if (loaded > 0 && isShort && !isFetching && !isError) void fetchNextPage();
  }, [loaded, isShort, isFetching, isError, fetchNextPage]);

  const returningTo = useRef<number | undefined>(history.state?.listScrollY);
  const isComplete = loaded > 0 && !isShort;
  useEffect(() => {
    if (!isComplete) return;
    if (returningTo.current) scrollTo({ top: returningTo.current, behavior: 'instant' });
    returningTo.current = undefined;

    const controller = new AbortController();
    const remember = (): void => history.replaceState({ ...history.state, listScrollY: scrollY }, '');
    for (const type of ['scrollend', 'beforeunload']) addEventListener(type, remember, { signal: controller.signal });
    return () => controller.abort();
  }, [isComplete]);
}
