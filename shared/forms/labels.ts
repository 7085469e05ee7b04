import type { Localized } from '../rules/language';
import { MODULES } from '../rules/modules';

const MODULE_OPTIONS = Object.values(MODULES).flatMap(({ options }) => Object.entries(options));

/** How a validation message names a field. A field that is not listed goes by its key. */
export const FIELD_LABELS: Record<string, Localized> = {
  ...Object.fromEntries(MODULE_OPTIONS.map(([key, { label }]) => [key, label])),
  additionalRequirements: { it: 'Esigenze aggiuntive', en: 'Additional requirements' },
  adminNotes: { it: 'Note interne', en: 'Internal notes' },
  appointmentDate: { it: 'Data appuntamento', en: 'Appointment date' },
  benefits: { it: 'Benefit', en: 'Benefits' },
  body: { it: 'Testo', en: 'Text' },
  ccnl: { it: 'CCNL', en: 'Collective agreement' },
  company: { it: 'Azienda', en: 'Company' },
  contractType: { it: 'Tipo di contratto', en: 'Contract type' },
  coverLetter: { it: 'Motivazione', en: 'Cover letter' },
  cv: { it: 'CV', en: 'CV' },
  department: { it: 'Dipartimento', en: 'Department' },
  description: { it: 'Descrizione', en: 'Description' },
  email: { it: 'Email', en: 'Email' },
  endpoints: { it: 'Numero endpoint', en: 'Number of endpoints' },
  experience: { it: 'Esperienza', en: 'Experience' },
  expiryDate: { it: 'Data di scadenza', en: 'Closing date' },
  firstName: { it: 'Nome', en: 'First name' },
  language: { it: 'Lingua', en: 'Language' },
  lastName: { it: 'Cognome', en: 'Last name' },
  level: { it: 'Livello', en: 'Level' },
  location: { it: 'Location', en: 'Location' },
  logo: { it: 'Logo', en: 'Logo' },
  message: { it: 'Messaggio', en: 'Message' },
  notes: { it: 'Note', en: 'Notes' },
  outcome: { it: 'Esito', en: 'Outcome' },
  phone: { it: 'Telefono', en: 'Phone' },
  position: { it: 'Posizione di interesse', en: 'Position' },
  requirements: { it: 'Requisiti', en: 'Requirements' },
  salaryMax: { it: 'Retribuzione massima', en: 'Maximum pay' },
  salaryMin: { it: 'Retribuzione minima', en: 'Minimum pay' },
  selectedModules: { it: 'Moduli', en: 'Modules' },
  service: { it: 'Servizio', en: 'Service' },
  serviceType: { it: 'Servizio', en: 'Service' },
  status: { it: 'Status', en: 'Status' },
  subject: { it: 'Oggetto', en: 'Subject' },
  title: { it: 'Titolo', en: 'Title' },
};

/** What a required field says when it is left out or blank. */
export const MISSING_MESSAGES: Record<string, Localized> = {
  appointmentDate: { it: 'Data appuntamento richiesta', en: 'Appointment date is required' },
  cv: { it: 'CV è richiesto', en: 'A CV is required' },
  description: { it: 'Descrizione è richiesta', en: 'Description is required' },
  email: { it: 'Email non valida', en: 'Invalid email address' },
  endpoints: { it: 'Numero endpoint richiesto', en: 'Number of endpoints is required' },
  firstName: { it: 'Nome è richiesto', en: 'First name is required' },
  lastName: { it: 'Cognome è richiesto', en: 'Last name is required' },
  location: { it: 'Location è richiesta', en: 'Location is required' },
  position: { it: 'Posizione di interesse è richiesta', en: 'Position is required' },
  requirements: { it: 'Aggiungi almeno un requisito', en: 'Add at least one requirement' },
  selectedModules: { it: 'Seleziona almeno un modulo', en: 'Select at least one module' },
  service: { it: 'Scegli un servizio', en: 'Choose a service' },
  serviceType: { it: 'Scegli un servizio', en: 'Choose a service' },
  title: { it: 'Titolo è richiesto', en: 'Title is required' },
};
