export const commonIt = {
  footer: {
    summary: 'Sicurezza gestita, test di intrusione e agenti AI per le piccole e medie imprese italiane.',
    write: 'Scrivici',
    quote: 'Chiedi un preventivo',
  },
};
