export const it = {
  upload: 'Carica la copia firmata',
  another: 'Carica un altro file',
  rules: (megabytes: number) => `PDF o .p7m, fino a ${megabytes} MB.`,
  tooLarge: (megabytes: number) => `Il file supera i ${megabytes} MB. Se è una scansione, riduci la risoluzione.`,
  failure: 'Il file non è stato caricato.',
  customer: {
    waiting: {
      title: 'Manca solo la firma',
      text: 'Per concludere il contratto scarica il PDF, firmalo a mano o con firma digitale e caricalo qui.',
    },
    signed: {
      title: 'Copia firmata ricevuta',
      text: 'Se il file era sbagliato o incompleto, puoi caricarne un altro.',
    },
  },
  admin: {
    title: 'Copia firmata',
    waiting: 'Accettata, non ancora firmata. Il cliente può caricarla dal suo link.',
    byCustomer: 'Dal cliente',
    added: 'Copia firmata caricata',
    download: (name: string) => `Scarica ${name}`,
    downloadFailure: 'Il file non è stato scaricato.',
    remove: 'Rimuovi',
    restore: 'Ripristina',
    removed: (days: number) => `Rimossa: viene eliminata dopo ${days} giorni`,
    markElsewhere: 'Segna come firmata altrove',
    elsewhere: 'Firmata altrove: su carta o con un altro servizio.',
    unmarkElsewhere: 'Annulla «firmata altrove»',
    changeFailure: 'La modifica non è stata salvata.',
  },
};
