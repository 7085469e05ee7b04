export const nis2It = {
  head: {
    title: 'La NIS2 riguarda la tua azienda? Verifica in due minuti',
    description:
      'Rispondi a poche domande su attività e dimensioni: sai subito se sei un soggetto essenziale, importante o un fornitore, perché, e quali sono le scadenze. Senza lasciare l’email.',
  },
  hero: {
    title: 'La NIS2 riguarda la tua azienda?',
    lead: 'Due minuti, al massimo sette domande. Non serve l’email, e le risposte restano nel tuo browser.',
  },
};
