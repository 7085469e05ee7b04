import { useDeferredValue } from 'react';
import { useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { goBack } from '../history';
import { withParams } from './query';

/** The history state of a link that opens a drawer: closing the drawer then goes back to where the link was. */
export const OPENS_DRAWER = { opensDrawer: true };

type ListParams = {
  q: string;
  status: string;
  assignee: string;
  sort: string;
  /** How many pages of rows have been asked for. */
  pages: number;
  /** The row whose drawer is open. */
  id: string;
  /** Any other parameter, or an empty text. */
  get(name: string): string;
  /** Changes some parameters, and keeps the others. */
  set(changes: Record<string, string>): void;
  hrefOf(id: string): string;
  closeDrawer(): void;
};

/** A list's search, filter, order, length and open drawer, which live in the address. */
export function useListParams(): ListParams {
  const [path, navigate] = useLocation();
  // Deferred as the path is, or a tab that is being left would read the next one's parameters.
  const params = Object.fromEntries(new URLSearchParams(useDeferredValue(useSearch())));

  function set(changes: Record<string, string>): void {
    if (!location.pathname.endsWith(path)) return;
    const current = Object.fromEntries(new URLSearchParams(location.search));
    // An open drawer still closes by going back, whichever row it has moved to.
    const state = current.id ? history.state : null;
    navigate(withParams(path, { ...current, ...changes }), { replace: true, state });
  }

  return {
    q: params.q ?? '',
    status: params.status ?? '',
    assignee: params.assignee ?? '',
    sort: params.sort ?? '',
    pages: Number(params.pages) || 1,
    id: params.id ?? '',
    get: (name) => params[name] ?? '',
    set,
    hrefOf: (id) => withParams(path, { ...params, id }),
    closeDrawer: () => (history.state?.opensDrawer ? goBack() : set({ id: '' })),
  };
}
