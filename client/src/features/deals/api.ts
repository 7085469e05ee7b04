import type { Json } from '@shared/forms/api';
import { fullName } from '@shared/rules/names';
import type * as tables from '@shared/tables/deals';

export type ListedDeal = Json<tables.DealListed>;
export type Deal = Json<tables.Deal>;
export type DealBoard = Json<tables.DealBoard>;

export const DEALS_PATH = '/api/admin/deals';
export const BOARD_PATH = '/api/admin/deals/board';
export const DEALS_SCREEN = '/admin/deals';

export function dealPath(id: string): `/api/admin/deals/${string}` {
  return `${DEALS_PATH}/${id}`;
}

/** The company, or else the person. Empty for a won deal whose customer was erased. */
export function customerOf(deal: ListedDeal): string {
  return deal.company || fullName(deal).trim();
}
