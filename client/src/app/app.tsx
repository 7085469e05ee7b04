import type { PageData } from '@shared/rules/pages';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import { createQueryClient } from '@/lib/query';
import { ErrorBoundary } from '@/ui/error-boundary';
import { LastResort } from './crash';
import { SiteLayout } from './site-layout';
import { SiteRouter } from './site-router';

export function App({ data, ssrPath }: { data: PageData; ssrPath?: string }): ReactNode {
  const [queryClient] = useState(() => createQueryClient(data));
  return (
    <ErrorBoundary fallback={<LastResort />}>
      <QueryClientProvider client={queryClient}>
        <SiteRouter ssrPath={ssrPath}>
          <Suspense>
            <SiteLayout />
          </Suspense>
        </SiteRouter>
      </QueryClientProvider>
    </ErrorBoundary>
  );
}
