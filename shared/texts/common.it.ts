export const commonIt = {
  proof: {
    emergency: 'Sotto attacco adesso?',
    customers: 'Lavorano con noi',
    people: 'Chi se ne occupa',
    commitments: {
      title: 'I nostri impegni',
      response: 'Tempo di risposta',
      soc: 'Dov’è il SOC',
      data: 'Dove sono i tuoi dati',
    },
  },
  footer: {
    summary: 'Sicurezza gestita, test di intrusione e agenti AI per le piccole e medie imprese italiane.',
    write: 'Scrivici',
    quote: 'Chiedi un preventivo',
  },
};
