import type { QueryClient } from '@tanstack/react-query';

/** Marks what this tab's public pages hold of people, customers and commitments as out of date. */
export function forgetProof(client: QueryClient): void {
  void client.invalidateQueries({ predicate: ({ queryKey }) => String(queryKey[0]).startsWith('/api/proof/') });
}
