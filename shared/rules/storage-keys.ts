/** Every name under which the site keeps something in a browser. `client/src/lib/stored-items.ts` describes each. */
export const STORAGE_KEYS = {
  theme: 'bastione-theme',
  language: 'language',
  consent: 'cookie-consent',
  consentDate: 'cookie-consent-date',
  formDrafts: 'form-drafts',
  adminSession: 'bastione.sid',
  adminReturn: 'admin-return',
  analyticsVisitor: 'analytics-data',
  analyticsSession: 'analytics-session',
} as const;
