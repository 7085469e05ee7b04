import type { ImportField } from '@shared/rules/imports';

/** Letters and digits alone, without case or accents, so that "E-mail:", "e_mail" and "EMAIL" are one word. */
export function plainWord(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
}

const HEADINGS: Record<ImportField, { it: string; en: string }> = {
  firstName: { it: 'nome', en: 'first name, given name, forename' },
  middleName: { it: 'secondo nome', en: 'middle name, additional name' },
  lastName: { it: 'cognome', en: 'last name, surname, family name' },
  fullName: {
    it: 'nome e cognome, nome cognome, nome completo, nominativo, referente, nome visualizzato',
    en: 'full name, name, contact name, display name',
  },
  reversedName: { it: 'cognome e nome, cognome nome', en: 'last name first name' },
  email: {
    it: 'indirizzo email, indirizzo mail, posta elettronica, indirizzo di posta elettronica, indirizzo posta elettronica, indirizzi email',
    en: 'email, mail, email address, email addresses',
  },
  phone: {
    it: 'telefono, tel, numero di telefono, cellulare, cell, recapito telefonico, numero cellulare, numero di cellulare, telefono cellulare, numero di telefono cellulare, ufficio, abitazione',
    en: 'phone, phone number, telephone, mobile, mobile phone, mobile number, mobile phone number, company main phone',
  },
  company: {
    it: 'azienda, società, ragione sociale, ditta, impresa, nome azienda, nome dell’azienda, azienda associata, organizzazione',
    en: 'company, company name, organisation, organization, organisation name, organization name, associated company',
  },
  service: {
    it: 'servizio, servizi, servizio di interesse, interesse',
    en: 'service, services, service type, interest',
  },
  createdAt: {
    it: 'data, data e ora, data contatto, data richiesta, data creazione, data di creazione, ricevuto il, creato il, persona creata',
    en: 'date, date and time, created, created at, created on, create date, received, person created',
  },
  message: { it: 'messaggio, richiesta, testo, descrizione', en: 'message, request, enquiry, inquiry, description' },
  status: { it: 'stato', en: 'status' },
  notes: { it: 'note, nota, note interne, commenti, annotazioni', en: 'notes, internal notes, comments' },
  language: { it: 'lingua', en: 'language' },
};

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([field, byLanguage]) =>
    Object.entries(byLanguage).flatMap(([language, headings]) =>
      headings.split(',').map((heading) => [plainWord(heading), { field: field as ImportField, language }] as const),
    ),
  ),
);

// As in "Data (gg/mm/aaaa)".
const REMARK = /[([].*[)\]]/;
// Pipedrive's "Person - Name", and Google's "E-mail 1 - Value".
const AFFIX = /^persona? | value$/gi;
// Which of a person's addresses or phones it is.
const QUALIFIER =
  /\b(work|business|home|other|primary|secondary|additional|lavoro|ufficio|casa|abitazione|altro|principale|(primari|secondari|aggiuntiv)[aoi])\b/gi;

function lookUp(heading: string): ReturnType<typeof KNOWN.get> {
  const words =
    heading
      .slice(0, 200)
      .replace(REMARK, '')
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  const bare = words.join(' ').replace(AFFIX, '');
  const unqualified = KNOWN.get(plainWord(bare.replace(QUALIFIER, '').replace(/ (mobile|cellulare)$/i, '')));
  return unqualified?.field === 'email' || unqualified?.field === 'phone' ? unqualified : KNOWN.get(plainWord(bare));
}

export function countKnownHeadings(cells: string[]): number {
  return new Set(cells.flatMap((cell) => lookUp(cell)?.field ?? [])).size;
}

export function hasItalianHeading(cells: string[]): boolean {
  return cells.some((cell) => lookUp(cell)?.language === 'it');
}

/** The field that each heading names. Several columns may have the same one. */
export function mapHeadings(cells: string[]): (ImportField | null)[] {
  const fields = cells.map((cell) => lookUp(cell)?.field ?? null);
  const hasLastName = fields.includes('lastName');
  return fields.map((field) => {
    // "Name" beside "Surname" is a first name, and "Nome" on its own is a whole one.
    const isName = field === 'firstName' || (field === 'fullName' && !fields.includes('firstName'));
    return isName ? (hasLastName ? 'firstName' : 'fullName') : field;
  });
}
