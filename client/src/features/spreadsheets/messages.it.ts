import type { ImportField, TextEncoding } from '@shared/rules/imports';
import { formatNumber } from '@shared/rules/numbers';
import type { Preview } from './api';

const some = (count: number, one: string, many: string): string =>
  `${formatNumber(count, 'it')} ${count === 1 ? one : many}`;

export const it = {
  export: 'Esporta CSV',
  exportFailed: 'Impossibile esportare l’elenco.',
  import: 'Importa',
  title: 'Importa contatti',
  description: 'Da un file CSV o XLSX. Vedi l’anteprima prima di salvare, e non parte nessuna email.',
  file: 'File dei contatti',
  fileHint: 'Servono nome, cognome ed email. Al massimo 10 MB e 50.000 righe.',
  tooLarge: 'Il file supera il limite di 10 MB.',
  reading: 'Lettura del file…',
  unreadable: 'Impossibile leggere il file. Se lo hai appena modificato, sceglilo di nuovo.',
  sheet: 'Foglio',
  encoding: 'Codifica del testo',
  encodingHint: (example: string) => `Cambiala se gli accenti sono sbagliati: «${example}»`,
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16': 'Unicode (UTF-16)',
    'windows-1252': 'Windows',
    macroman: 'Macintosh',
    cp850: 'MS-DOS',
  } satisfies Record<TextEncoding, string>,
  dateOrder: 'Ordine delle date',
  dateOrders: { 'day-first': 'Giorno/mese (31/12/2026)', 'month-first': 'Mese/giorno (12/31/2026)' },
  status: 'Status delle righe che non lo indicano',
  choose: 'Scegli…',
  columns: 'Colonne',
  column: (number: number) => `Colonna ${number}`,
  leftOut: 'Non importare',
  fields: {
    firstName: 'Nome',
    middleName: 'Secondo nome',
    lastName: 'Cognome',
    fullName: 'Nome e cognome',
    reversedName: 'Cognome e nome',
    email: 'Email',
    phone: 'Telefono',
    company: 'Azienda',
    service: 'Servizio',
    createdAt: 'Data',
    message: 'Messaggio',
    status: 'Status',
    notes: 'Note interne',
    language: 'Lingua',
  } satisfies Record<ImportField, string>,
  fresh: (count: number) => some(count, 'nuovo contatto', 'nuovi contatti'),
  duplicates: (count: number) => some(count, 'duplicato, da saltare', 'duplicati, da saltare'),
  problems: (count: number) => some(count, 'riga con problemi', 'righe con problemi'),
  nameQuestions: (count: number) => some(count, 'nome da confermare', 'nomi da confermare'),
  namesHint:
    'Controlla qual è il nome e qual è il cognome. Finché non le confermi, queste righe non vengono importate.',
  confirmNames: (count: number) => `Conferma ${some(count, 'nome', 'nomi')}`,
  summary: ({ fresh, duplicates, problems }: Preview['counts']) =>
    [
      some(fresh, 'contatto da importare', 'contatti da importare'),
      duplicates && some(duplicates, 'duplicato da saltare', 'duplicati da saltare'),
      problems && some(problems, 'riga da controllare', 'righe da controllare'),
    ]
      .filter(Boolean)
      .join(' · '),
  outcome: ({ fresh, duplicates, problems }: Preview['counts']) =>
    [
      some(fresh, 'nuovo contatto', 'nuovi contatti'),
      duplicates && some(duplicates, 'duplicato saltato', 'duplicati saltati'),
      problems && some(problems, 'riga con problemi saltata', 'righe con problemi saltate'),
    ]
      .filter(Boolean)
      .join(', '),
  row: (number: number) => `Riga ${number}`,
  wholeFile: 'File',
  incomplete: 'Serve una tua indicazione',
  alreadyStored: 'è già tra i contatti',
  sameAs: (number: number) => `è uguale alla riga ${number}`,
  more: (count: number) => `Mostra altre righe (${formatNumber(count, 'it')})`,
  skipProblems: 'Importa le altre righe e salta quelle con problemi',
  confirm: (count: number) => `Importa ${some(count, 'contatto', 'contatti')}`,
  done: 'Importazione completata',
  failed: 'Errore nell’importazione.',
};
