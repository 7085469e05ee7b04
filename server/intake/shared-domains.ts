import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const WORLDWIDE: string[] = require('email-providers/all.json');

// Italian mailboxes, internet providers, certified mail (PEC) and professional bodies, and a few that the list lacks.
const PROVIDERS = `
  libero.it virgilio.it tiscali.it tiscalinet.it alice.it aliceposta.it tin.it tim.it email.it inwind.it iol.it blu.it
  giallo.it fastwebnet.it fastwebmail.it teletu.it tele2.it vodafone.it vodafonemail.it infinito.it interfree.it
  katamail.com jumpy.it supereva.it poste.it aruba.it eolo.it interbusiness.it timenterprise.it
  pec.it legalmail.it arubapec.it postecert.it postacert.it postecertifica.it pecimprese.it sicurezzapostale.it
  mypec.eu gigapec.it registerpec.it pec-legal.it pecaruba.it telecompost.it actaliscertymail.it lamiapec.it
  pecsicura.it ticertifica.it casellapec.com ingpec.eu archiworldpec.it geopec.it psypec.it
  pecavvocati.it odcecpec.it postacertificata.gov.it postacertificata.notariato.it
  tuta.com tuta.io hey.com duck.com mozmail.com appleid.com`
  .trim()
  .split(/\s+/);

const KNOWN = new Set([...WORLDWIDE, ...PROVIDERS]);

// `pec.example.it` may be one firm's, or a whole guild's. Showing no colleagues is the lesser mistake.
const CERTIFIED = /(^|\.)(pec|cert|postacert)\./;

/** The domain of an address, or null when people who have nothing to do with each other share it. */
export function companyDomain(email: string): string | null {
  const domain = email.slice(email.indexOf('@') + 1);
  const isShared = KNOWN.has(domain) || CERTIFIED.test(domain) || PROVIDERS.some((name) => domain.endsWith(`.${name}`));
  return isShared ? null : domain;
}
