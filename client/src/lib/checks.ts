import { formDrafts } from './form-drafts';

/** Call it when a check shows a result, so that the visitor's next request can take it along. */
export function rememberCheck(check: { nis2: object } | { email: object }): void {
  formDrafts.set('checks', { ...formDrafts.get('checks'), ...check });
}
