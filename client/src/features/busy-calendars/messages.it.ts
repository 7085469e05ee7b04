import type { CalendarFailure } from '@shared/rules/busy-calendars';

export const it = {
  title: 'I tuoi calendari',
  lead: 'Gli impegni di questi calendari bloccano gli orari. Li leggiamo ogni 5 minuti e ne conserviamo solo inizio e fine.',
  none: 'Nessun calendario collegato. Per bloccare gli orari in cui sei occupato, metti gli indirizzi iCalendar privati di Google, Outlook o iCloud nella variabile BUSY_CALENDAR_URLS.',
  name: (number: number, host: string) => `Calendario ${number} (${host})`,
  states: { read: 'Aggiornato', partial: 'Letto in parte', failing: 'Non leggibile', unread: 'In attesa' },
  readAt: (time: string) => `Ultima lettura riuscita: ${time}.`,
  keepsTimes: (time: string) => `Restano validi gli impegni letti il ${time}.`,
  blocksNothing: 'Finché non viene letto, non blocca nessun orario.',
  refresh: 'Leggi ora',
  tellOwner: 'Finché non è risolto, un orario occupato può risultare libero. Avvisa un titolare.',
  refreshFailed: 'Impossibile leggere i calendari.',
  triedAt: (time: string) => `Ultimo tentativo: ${time}.`,
  skipped: (count: number, day: string | null) =>
    count === 1
      ? `Un evento${day ? `, con inizio in data ${day},` : ''} non è leggibile e non blocca nessun orario: controllane date, fuso orario e ripetizione.`
      : `${count} eventi non sono leggibili e non bloccano nessun orario${day ? ` (il primo inizia in data ${day})` : ''}: controllane date, fuso orario e ripetizione.`,
  warning: {
    failing: (count: number) =>
      `${count === 1 ? 'Un tuo calendario non è leggibile' : `${count} tuoi calendari non sono leggibili`}: i clienti potrebbero prenotare quando sei occupato.`,
    skipped: (count: number) =>
      count === 1
        ? 'Un evento dei tuoi calendari non è leggibile e non blocca nessun orario.'
        : `${count} eventi dei tuoi calendari non sono leggibili e non bloccano nessun orario.`,
  },
  failures: {
    unknown_host: () => 'Il nome del server non è stato trovato: controlla l’indirizzo in BUSY_CALENDAR_URLS e il DNS.',
    unreachable: (code) => `La connessione al server del calendario non è riuscita${code && ` (${code})`}.`,
    insecure: (code) => `Il server non offre una connessione sicura con un certificato valido (${code}).`,
    redirect_loop: () => 'L’indirizzo reindirizza all’infinito: serve il link in formato iCal o ICS.',
    unauthorized: (status) =>
      `Il server nega l’accesso (HTTP ${status}). Controlla che il calendario sia ancora condiviso e, se servono, utente e password in BUSY_CALENDAR_URLS.`,
    refused: (status) =>
      `Il server ha rifiutato l’indirizzo (HTTP ${status}). Se lo hai rigenerato, aggiorna BUSY_CALENDAR_URLS.`,
    rate_limited: (status) => `Il server riceve troppe richieste (HTTP ${status}). Riproviamo ogni 5 minuti.`,
    server_error: (status) =>
      `Il servizio che ospita il calendario ha un problema (HTTP ${status}). Riproviamo ogni 5 minuti.`,
    slow: () => 'Il calendario non è arrivato entro 30 secondi.',
    too_large: () => 'Il calendario supera il limite di 20 MB.',
    not_a_calendar: () => 'L’indirizzo non restituisce un calendario: serve il link in formato iCal o ICS.',
    unknown_zone: (zone) => `Un evento usa un fuso orario sconosciuto (${zone}).`,
    cut_short: () => 'Il calendario è arrivato incompleto. Riproviamo ogni 5 minuti.',
    too_complex: () => 'Il calendario ha troppi eventi o troppe ripetizioni.',
  } as Record<CalendarFailure, (detail: string) => string>,
};
