import type { Language, Localized } from '../language';
import type { FINDINGS, FindingCode, MailVerdict } from './result';

export const VERDICT_NAMES: Record<MailVerdict, Localized> = {
  protected: { it: 'Protetto', en: 'Protected' },
  partial: { it: 'Protetto in parte', en: 'Partly protected' },
  spoofable: { it: 'Falsificabile', en: 'Can be forged' },
  unknown: { it: 'Nessun esito', en: 'No verdict' },
};

type WeakPoint = {
  [Code in FindingCode]: (typeof FINDINGS)[Code] extends 'good' | 'info' ? never : Code;
}[FindingCode];

/** A few words for each finding that calls for work, for a reader who knows the field. */
const WEAK_POINTS: Partial<Record<FindingCode, Localized>> = {
  'domain-not-found': { it: 'Il dominio non esiste', en: 'The domain doesn’t exist' },
  'lookup-failed': { it: 'Una ricerca DNS non è riuscita', en: 'A DNS lookup failed' },
  'dmarc-missing': { it: 'DMARC assente', en: 'No DMARC' },
  'dmarc-multiple': { it: 'Più record DMARC', en: 'Several DMARC records' },
  'dmarc-invalid': { it: 'DMARC non valido', en: 'Invalid DMARC' },
  'dmarc-none': { it: 'DMARC in sola osservazione', en: 'DMARC only watches' },
  'dmarc-none-unwatched': { it: 'DMARC senza effetto né rapporti', en: 'DMARC has no effect and no reports' },
  'dmarc-testing': { it: 'DMARC in prova', en: 'DMARC in test mode' },
  'dmarc-testing-none': { it: 'DMARC in prova, senza effetto', en: 'DMARC in test mode, with no effect' },
  'dmarc-partial': { it: 'DMARC solo su parte della posta', en: 'DMARC covers only part of the mail' },
  'dmarc-subdomains-open': { it: 'Sottodomini non protetti', en: 'Subdomains unprotected' },
  'spf-neutral': { it: 'SPF non esclude gli altri server', en: 'SPF doesn’t rule out other servers' },
  'spf-pass-all': { it: 'SPF autorizza chiunque', en: 'SPF passes everyone' },
  'spf-missing': { it: 'SPF assente', en: 'No SPF' },
  'spf-missing-unused': { it: 'SPF assente su un dominio senza posta', en: 'No SPF on a domain without mail' },
  'spf-multiple': { it: 'Più record SPF', en: 'Several SPF records' },
  'spf-invalid': { it: 'SPF non valido', en: 'Invalid SPF' },
  'spf-broken-include': { it: 'SPF con un include non valido', en: 'SPF has a broken include' },
  'spf-loop': { it: 'SPF che include sé stesso', en: 'SPF includes itself' },
  'spf-too-many-lookups': { it: 'SPF oltre le 10 ricerche', en: 'SPF needs over 10 lookups' },
  'spf-too-many-voids': { it: 'SPF con troppe ricerche a vuoto', en: 'SPF has too many empty lookups' },
  'reports-off': { it: 'Rapporti DMARC non richiesti', en: 'No DMARC reports' },
  'reports-unauthorised': { it: 'Rapporti DMARC non autorizzati', en: 'DMARC reports not authorised' },
  'mx-null-mixed': { it: 'MX nullo accanto a server reali', en: 'Null MX beside real servers' },
  'mta-sts-invalid': { it: 'MTA-STS non valido', en: 'Invalid MTA-STS' },
  'tls-rpt-invalid': { it: 'TLS-RPT non valido', en: 'Invalid TLS-RPT' },
} satisfies Record<WeakPoint, Localized>;

export function weakPoints(findings: FindingCode[], language: Language): string[] {
  return [...new Set(findings)].flatMap((code) => WEAK_POINTS[code]?.[language] ?? []);
}
