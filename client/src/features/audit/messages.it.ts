import type { AuditAction, AuditKind } from '@shared/rules/audit';

/** An entry's details, already in words. */
export type Facts = Record<
  'method' | 'colleague' | 'role' | 'formerRole' | 'name' | 'section' | 'page' | 'list',
  string
> & {
  count: number;
  readOnly: boolean;
};

const sections: Record<string, string> = {
  company: 'Azienda',
  logo: 'Logo',
  contacts: 'Recapiti',
  partner: 'Partner',
  pricing: 'Prezzi e IVA',
  figures: 'Cifre del sito',
  certifications: 'Certificazioni',
  milestones: 'Tappe',
  commitments: 'Impegni ed emergenze',
  profiles: 'Persone',
  'customer-logos': 'Clienti',
  quotations: 'Testimonianze',
  availability: 'Disponibilità',
  estimates: 'Valori stimati',
  offers: 'Offerte',
  retention: 'Conservazione dei dati',
  todo: 'Da fare',
  launch: 'Prima di pubblicare',
};

const actions: Record<AuditAction, (facts: Facts) => string> = {
  'member.signed_in': ({ method }) => `Accesso ${method}`,
  'member.invited': ({ colleague, role }) => `Invito a ${colleague}, con ruolo ${role}`,
  'member.role_changed': ({ colleague, role, formerRole }) => `Ruolo di ${colleague}: da ${formerRole} a ${role}`,
  'member.removed': ({ colleague }) => `Rimozione di ${colleague} dal team`,
  'passkey.added': () => 'Passkey aggiunta',
  'passkey.removed': () => 'Passkey rimossa',
  'calendar_feed.created': () => 'Indirizzo del calendario creato',
  'calendar_feed.revoked': ({ colleague }) => `Indirizzo del calendario di ${colleague} revocato`,
  'passkeys.reset': ({ colleague }) => `Passkey di ${colleague} azzerate`,
  'passkeys.required': () => 'Passkey rese obbligatorie',
  'passkeys.optional': () => 'Passkey rese facoltative',
  'token.created': ({ name, readOnly }) => `Token «${name}» creato${readOnly ? ', in sola lettura' : ''}`,
  'token.revoked': ({ name }) => `Token «${name}» revocato`,
  'settings.saved': ({ section }) => `Impostazioni modificate: ${section}`,
  'texts.published': ({ page }) => `Testi pubblicati: ${page}`,
  'article.published': ({ name }) => `Pubblicato «${name}»`,
  'article.scheduled': ({ name }) => `Programmato «${name}»`,
  'article.unpublished': ({ name }) => `Ritirato dal sito «${name}»`,
  'article.deleted': ({ name }) => (name ? `Eliminato «${name}»` : 'Eliminata una bozza senza titolo'),
  'picture.added': () => 'Immagine caricata',
  'picture.described': () => 'Descrizione di un’immagine modificata',
  'picture.deleted': () => 'Immagine eliminata',
  'requests.exported': ({ list }) => `Elenco esportato: ${list}`,
  'analytics.exported': () => 'Dati di Analytics esportati',
  'offers.exported': () => 'Offerte esportate',
  'privacy.exported': () => 'Copia dei dati di una persona scaricata',
  'candidate_file.downloaded': () => 'Allegato di un’email di un candidato scaricato',
  'cv.viewed': () => 'CV consultato',
  'cv.downloaded': () => 'CV scaricato',
  'signed_copy.added': ({ name }) => `Copia firmata dell’offerta ${name} caricata`,
  'signed_copy.removed': ({ name }) => `Copia firmata dell’offerta ${name} rimossa`,
  'signed_copy.restored': ({ name }) => `Copia firmata dell’offerta ${name} ripristinata`,
  'signed_copy.downloaded': ({ name }) => `Copia firmata dell’offerta ${name} scaricata`,
  'privacy.erased': () => 'Dati di una persona cancellati',
  'company.deleted': () => 'Azienda eliminata',
  'company.merged': () => 'Azienda unita a un’altra',
  'requests.deleted': ({ list, count }) => `${list}: ${count} ${count === 1 ? 'voce eliminata' : 'voci eliminate'}`,
};

export const it = {
  title: 'Registro attività',
  intro: (months: number) =>
    `Chi ha fatto che cosa, senza il contenuto dei dati. Nessuno può modificare le voci, che si conservano per ${months} mesi.`,
  searchHint: 'Nome o email del collega',
  filter: { status: 'Tipo', all: 'Tutti i tipi' },
  empty: { title: 'Nessuna attività' },
  what: 'Attività',
  who: 'Chi',
  when: 'Quando',
  system: 'Sistema',
  withToken: (name: string) => `con il token «${name}»`,
  gone: 'candidatura poi eliminata',
  kinds: {
    sign_in: 'Accessi',
    team: 'Team',
    token: 'Token API',
    settings: 'Impostazioni',
    site: 'Sito',
    export: 'Esportazioni',
    cv: 'CV scaricati',
    signed_copy: 'Copie firmate',
    erasure: 'Cancellazioni',
  } satisfies Record<AuditKind, string>,
  methods: { link: 'con un link', oidc: 'con l’account aziendale', passkey: 'con una passkey' },
  sections,
  actions,
};
