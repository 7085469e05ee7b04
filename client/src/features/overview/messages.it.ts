export const it = {
  counts: 'Totali',
  all: 'Vedi tutto',
  contact: {
    name: 'Contatti',
    open: (count: string) => `${count} da leggere`,
    recent: 'Contatti recenti',
    empty: 'Nessun contatto ricevuto ancora',
  },
  quote: {
    name: 'Preventivi SOC',
    open: (count: string) => `${count} in attesa`,
    recent: 'Preventivi recenti',
    empty: 'Nessun preventivo richiesto ancora',
  },
  appointment: {
    name: 'Appuntamenti',
    open: (count: string) => `${count} in programma`,
    recent: 'Appuntamenti recenti',
    empty: 'Nessun appuntamento',
  },
  application: {
    name: 'Candidature',
    open: (count: string) => `${count} da esaminare`,
    recent: 'Candidature recenti',
    empty: 'Nessuna candidatura trovata',
  },
};
