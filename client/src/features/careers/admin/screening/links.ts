import { REQUESTS } from '@shared/rules/requests';
import { withParams } from '@/lib/admin/query';

/** The list of applications, with these filters or this drawer open. */
export function applicationsHref(params: { position?: string; status?: string; id?: string }): string {
  return withParams(REQUESTS.application.screen, params);
}
