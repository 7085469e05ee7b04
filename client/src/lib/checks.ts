import type { CheckId, SentChecks } from '@shared/rules/checks';
import type { MailCheck } from '@shared/rules/mail-check/result';
import type { Nis2Answers } from '@shared/rules/nis2/assess';
import { formDrafts } from './form-drafts';
import { createStore } from './store';

/** The visitor's latest checks, and those that they have chosen not to send. */
type Remembered = { checks?: SentChecks; leftOut?: CheckId[] };

const DRAFT_KEY = 'checks';

/** Kept as a form's draft is, so it outlasts a reload. */
export const checksStore = createStore<Remembered>({}, () => formDrafts.get(DRAFT_KEY) ?? {});

export function changeRemembered(change: Remembered): void {
  checksStore.set({ ...checksStore.get(), ...change });
  formDrafts.set(DRAFT_KEY, checksStore.get());
}

/** Call it when a check shows a result, so that the visitor's next request can take it along. */
export function rememberCheck(check: { nis2: Nis2Answers } | { email: MailCheck }): void {
  const checks = { ...checksStore.get().checks };
  if ('nis2' in check) {
    checks.nis2 = check.nis2;
  } else {
    const { domain, verdict, findings } = check.email;
    const weak = findings.filter(({ level }) => level !== 'good' && level !== 'info');
    checks.email = { domain, verdict, findings: weak.map(({ code }) => code) };
  }
  changeRemembered({ checks });
}
