export const it = {
  label: 'Appuntamenti',
  empty: { title: 'Nessun appuntamento', description: 'Qui arrivano le chiamate prenotate dal sito.' },
  when: 'Quando',
  upcoming: 'In arrivo',
  past: 'Passato',
  romeTime: (minutes: string) => `${minutes} minuti, ora italiana`,
  meetingLink: 'Link riunione',
  customerNotes: 'Note del cliente',
  actions: {
    completed: 'Completa',
    cancelled: 'Annulla',
    rescheduled: 'Riprogramma',
    no_show: 'Cliente assente',
  },
  questions: {
    completed: {
      title: 'Completare prima dell’orario?',
      description: 'La chiamata risulterà già svolta, e non si potrà più spostare né annullare.',
      confirmLabel: 'Segna come completato',
    },
    cancelled: {
      title: 'Annullare l’appuntamento?',
      description: 'L’orario torna libero per altri. Per riattivarlo dovrai dargli un nuovo orario.',
      confirmLabel: 'Annulla l’appuntamento',
    },
    rescheduled: {
      title: 'Far scegliere un altro orario al cliente?',
      description:
        'L’orario torna libero, e l’appuntamento resta in attesa di uno nuovo. Se lo avete già concordato, usa «Nuovo orario».',
      confirmLabel: 'Chiedi un nuovo orario',
    },
  },
  keep: 'Lascia com’è',
  held: 'La chiamata si è svolta. Puoi ancora aggiungere note.',
  move: {
    action: 'Nuovo orario',
    current: (name: string, time: string) => `${name}. Orario attuale: ${time}.`,
    confirm: 'Conferma il nuovo orario',
    done: 'Appuntamento spostato',
    failure: 'Non è stato possibile spostare l’appuntamento.',
  },
};
