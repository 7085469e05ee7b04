import type { Json } from '@shared/forms/api';
import type { Holdings, PrivacyRequest } from '@shared/schema';
import { queryOptions } from '@tanstack/react-query';
import { ADMIN_READ, adminKey } from '@/lib/admin/query';
import { api } from '@/lib/api';

export const PRIVACY = '/api/admin/privacy';
export const LOG = `${PRIVACY}/requests` as const;

/** Of each section. The copy has them all. */
const RECORDS_SHOWN = 100;

export type Logged = Json<PrivacyRequest>;
export type Held = Json<Holdings>;

/** Dropped from memory as soon as it leaves the screen. The server words it, so the language is part of its key. */
export function holdingsQuery(email: string, language: string) {
  const path = `${PRIVACY}/lookup` as const;
  return queryOptions({
    ...ADMIN_READ,
    queryKey: [...adminKey(path), email, language],
    queryFn: ({ signal }) => api(path, { body: { email, limit: RECORDS_SHOWN }, signal }),
    gcTime: 0,
  });
}
