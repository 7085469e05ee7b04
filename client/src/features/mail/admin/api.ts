import type { MailSummary } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { adminQuery } from '@/lib/admin/query';

export const MAIL_PATH = '/api/admin/mail';

export function useMailSummary(): MailSummary | undefined {
  return useQuery({ ...adminQuery(`${MAIL_PATH}/summary`), refetchInterval: 60_000 }).data;
}
