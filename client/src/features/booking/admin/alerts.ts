import type { Json } from '@shared/forms/api';
import type { CallAlerts } from '@shared/forms/appointment';
import { useQuery } from '@tanstack/react-query';
import { adminQuery } from '@/lib/admin/query';

export const ALERTS_PATH = '/api/admin/call-alerts';

export function useCallAlerts(): Json<CallAlerts> | undefined {
  return useQuery(adminQuery(ALERTS_PATH)).data;
}
