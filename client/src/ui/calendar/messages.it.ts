export const it = {
  day: 'Giorno',
  time: 'Orario',
  romeTime: 'ora di Roma',
  ownTime: (time: string) => `${time} da te`,
  ownTimeNote: 'Sotto ogni orario trovi quello del tuo fuso.',
  loading: 'Cerchiamo gli orari liberi…',
  dayFirst: 'Scegli un giorno per vedere gli orari liberi.',
  noDays: 'In questi giorni non ci sono orari liberi. Scrivici e ne troviamo uno insieme.',
  full: 'Nessun orario libero',
  taken: 'già prenotato',
  takenNote: 'Gli orari barrati non sono disponibili.',
  slotTaken: { title: 'Slot non disponibile', description: 'Questo orario è già prenotato. Seleziona un altro slot.' },
};
