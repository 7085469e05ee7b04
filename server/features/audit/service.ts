import { AUDIT_ACTIONS, type AuditAction, type AuditKind } from '@shared/rules/audit';
import { requestHref } from '@shared/rules/requests';
import {
  type AuditEntry,
  auditEntries,
  type Colleague,
  type ListQuery,
  members,
  pictures,
  REQUEST_TABLES,
} from '@shared/schema';
import { searchForm } from '@shared/tables/columns';
import { and, inArray, type SQL, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database';
import { listColleagues } from '../../platform/members';
import { type Page, readPage } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';

type Row = typeof auditEntries.$inferSelect;

/** The sections whose screens go by another name. */
const SCREENS: Record<string, string> = {
  profiles: '/admin/site/people',
  'customer-logos': '/admin/site/customers',
  'price-list': '/admin/price-list',
  'offer-templates': '/admin/price-list',
};

function filterOf(db: Db, { status: kind, q }: ListQuery<AuditKind>): SQL | undefined {
  const actions = (Object.keys(AUDIT_ACTIONS) as AuditAction[]).filter((action) => AUDIT_ACTIONS[action] === kind);
  const isNamed = matchesSearch(searchForm(sql`concat_ws(' ', ${members.name}, ${members.email})`), q);
  return and(
    kind ? inArray(auditEntries.action, actions) : undefined,
    isNamed && inArray(auditEntries.memberId, db.select({ id: members.id }).from(members).where(isNamed)),
  );
}

async function existingApplications(db: Db, rows: Row[]): Promise<string[]> {
  const { application } = REQUEST_TABLES;
  const ids = rows.flatMap(({ action, recordIds }) => (AUDIT_ACTIONS[action] === 'cv' ? recordIds : []));
  return idsOf(await db.select({ id: application.id }).from(application).where(isAmong(application.id, ids)));
}

async function existingPictures(db: Db, rows: Row[]): Promise<string[]> {
  const ids = rows.flatMap(({ action, recordIds }) => (action.startsWith('picture.') ? recordIds : []));
  return idsOf(await db.select({ id: pictures.id }).from(pictures).where(isAmong(pictures.id, ids)));
}

function hrefOf({ action, recordIds: [id], details }: Row, existing: string[], colleagues: Colleague[]): string | null {
  if (action === 'texts.published') return `/admin/site/texts/${details.page}`;
  if (action === 'settings.saved') return SCREENS[details.section ?? ''] ?? `/admin/settings/${details.section}`;
  if (!id) return null;
  if (colleagues.some((one) => one.id === id && one.role !== null)) return '/admin/settings/team';
  // The log of privacy requests is never deleted.
  if (action === 'privacy.exported' || action === 'privacy.erased') return `/admin/privacy?id=${id}`;
  if (!existing.includes(id)) return null;
  return AUDIT_ACTIONS[action] === 'cv' ? requestHref('application', id) : `/admin/site/pictures?id=${id}`;
}

export async function listEntries({ db, config }: Context, query: ListQuery<AuditKind>): Promise<Page<AuditEntry>> {
  const page = await readPage(db, auditEntries, filterOf(db, query), query);
  const colleagues = await listColleagues(db, config);
  const nameOf = (id?: string | null): string | null => colleagues.find((one) => one.id === id)?.name ?? null;
  const existing = [...(await existingApplications(db, page.rows)), ...(await existingPictures(db, page.rows))];
  const rows = page.rows.map((row) => ({
    ...row,
    kind: AUDIT_ACTIONS[row.action],
    memberName: nameOf(row.memberId),
    colleagueName: nameOf(row.recordIds[0]),
    href: hrefOf(row, existing, colleagues),
  }));
  return { ...page, rows };
}
