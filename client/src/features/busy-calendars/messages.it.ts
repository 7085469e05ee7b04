import type { CalendarFailure } from '@shared/rules/busy-calendars';

export const it = {
  title: 'I tuoi calendari',
  lead: 'Gli impegni di questi calendari bloccano gli orari. Li leggiamo ogni 5 minuti e ne conserviamo solo inizio e fine.',
  none: 'Nessun calendario collegato. Per bloccare gli orari in cui sei occupato, metti gli indirizzi iCalendar privati di Google, Outlook o iCloud nella variabile BUSY_CALENDAR_URLS.',
  name: (number: number, host: string) => `Calendario ${number} (${host})`,
  states: { read: 'Aggiornato', failing: 'Non leggibile', unread: 'In attesa' },
  readAt: (time: string) => `Ultima lettura riuscita: ${time}.`,
  keepsTimes: (time: string) => `Restano validi gli impegni letti il ${time}.`,
  blocksNothing: 'Finché non viene letto, non blocca nessun orario.',
  refresh: 'Leggi ora',
  refreshFailed: 'Impossibile leggere i calendari.',
  failures: {
    unreachable: () => 'Il server del calendario non risponde.',
    refused: (status) =>
      `Il server ha rifiutato l’indirizzo (HTTP ${status}). Se lo hai rigenerato, aggiorna BUSY_CALENDAR_URLS.`,
    slow: () => 'Il download ha superato i 30 secondi.',
    too_large: () => 'Il calendario supera il limite di 20 MB.',
    not_a_calendar: () => 'L’indirizzo non restituisce un calendario completo: serve il link in formato iCal o ICS.',
    unknown_zone: (zone) => `Un evento usa un fuso orario sconosciuto (${zone}).`,
    too_complex: () => 'Un evento ricorrente ha troppe ripetizioni.',
  } as Record<CalendarFailure, (detail: string) => string>,
};
