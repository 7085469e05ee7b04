import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useAdminMessages } from '@/lib/admin/messages';
import { ErrorState, LoadingState } from '@/ui/states';
import { Editor } from './editor';
import { useTextsMessages } from './messages';
import { PageList, TEXTS_SCREEN } from './page-list';
import { textPageQuery } from './saving';

function OpenPage({ page }: { page: string }): ReactNode {
  // Read now, so that the editor never gives way to a loading state while someone types in it.
  useTextsMessages();
  useAdminMessages();
  const { data, error, refetch } = useQuery(textPageQuery(page));
  if (data) return <Editor view={data} />;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
}

/** The list of pages, or the editor of the page that the address names. */
export function TextsScreen(): ReactNode {
  const [path] = useLocation();
  const [page] = path.slice(TEXTS_SCREEN.length + 1).split('/');
  return page && path.startsWith(TEXTS_SCREEN) ? <OpenPage key={page} page={page} /> : <PageList />;
}
