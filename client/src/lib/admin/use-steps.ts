import { useState } from 'react';
import { toast } from '../toast';
import { useAdminMessages } from './messages';
import { useListParams } from './use-list-params';

/** A list as it is now. `key` changes with its filter and order. */
export type ListedRows<Row> = {
  key: string;
  rows: Row[];
  more?: { total: number; isTotalCapped?: boolean; load(upTo: number): Promise<Row[]> };
};

export type Steps = {
  /** From 1. */
  place: number;
  total: number;
  isTotalCapped: boolean;
  go(by: 1 | -1): void;
};

const openId = (): string => new URLSearchParams(location.search).get('id') ?? '';

/**
 * Moves a drawer through a list. The order only grows while the drawer is open, so a row that a decision takes out of
 * the filter, or sorts elsewhere, keeps its place: nobody is skipped, and a slip is one step back.
 */
export function useSteps<Row extends { id: string }>({ key, rows, more }: ListedRows<Row>): Steps | undefined {
  const t = useAdminMessages().drawer;
  const { id, set } = useListParams();
  const [seen, setSeen] = useState({ key, ids: [] as string[] });
  const ids = [...new Set([...(seen.key === key ? seen.ids : []), ...rows.map((row) => row.id)])];
  if (seen.key !== key || seen.ids.length < ids.length) setSeen({ key, ids });

  async function openNextPage(from: string): Promise<void> {
    const next = (await more?.load(rows.length + 1))?.find((row) => !ids.includes(row.id));
    if (!next) toast({ variant: 'destructive', title: t.nextFailure });
    else if (openId() === from) set({ id: next.id });
  }

  if (!ids.includes(id)) return undefined;
  return {
    place: ids.indexOf(id) + 1,
    total: ids.length + (more ? Math.max(more.total - rows.length, 1) : 0),
    isTotalCapped: Boolean(more?.isTotalCapped),
    go(by): void {
      // The address is ahead of what is drawn when keys are pressed quickly.
      const from = openId();
      if (!ids.includes(from)) return;
      const next = ids[ids.indexOf(from) + by];
      if (next) set({ id: next });
      else if (by === 1 && more) void openNextPage(from);
    },
  };
}
