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
  lastName: { it: 'cognome', en: 'last name, surname, family name' },
  fullName: {
    it: 'nome e cognome, nome cognome, nome completo, nominativo, referente',
    en: 'full name, name, contact name',
  },
  reversedName: { it: 'cognome e nome, cognome nome', en: 'last name first name' },
  email: {
    it: 'indirizzo email, indirizzo mail, posta elettronica, indirizzo di posta elettronica',
    en: 'email, mail, email address',
  },
  phone: {
    it: 'telefono, tel, numero di telefono, cellulare, cell, recapito telefonico',
    en: 'phone, phone number, telephone, mobile, mobile phone',
  },
  company: {
    it: 'azienda, società, ragione sociale, ditta, impresa, nome azienda',
    en: 'company, company name, organisation, organization',
  },
  service: {
    it: 'servizio, servizi, servizio di interesse, interesse',
    en: 'service, services, service type, interest',
  },
  createdAt: {
    it: 'data, data e ora, data contatto, data richiesta, data creazione, ricevuto il, creato il',
    en: 'date, date and time, created, created at, created on, create date, received',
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

// A heading may carry a remark, as in "Data (gg/mm/aaaa)".
const lookUp = (heading: string) => KNOWN.get(plainWord(heading.replace(/[([].*[)\]]/, '')));

export function countKnownHeadings(cells: string[]): number {
  return new Set(cells.flatMap((cell) => lookUp(cell)?.field ?? [])).size;
}

export function hasItalianHeading(cells: string[]): boolean {
  return cells.some((cell) => lookUp(cell)?.language === 'it');
}

/** The field of each column. Of two columns for one field, the second goes to the notes, so that nothing is lost. */
export function mapHeadings(cells: string[]): (ImportField | null)[] {
  const fields = cells.map((cell) => lookUp(cell)?.field ?? null);
  const hasLastName = fields.includes('lastName');
  const taken = new Set<ImportField>();
  return fields.map((known) => {
    // "Name" beside "Surname" is a first name, and "Nome" on its own is a whole one.
    const isName = known === 'firstName' || (known === 'fullName' && !fields.includes('firstName'));
    const field = isName ? (hasLastName ? 'firstName' : 'fullName') : known;
    if (!field) return null;
    if (taken.has(field)) return 'notes';
    taken.add(field);
    return field;
  });
}
