export const articlesIt = {
  head: {
    title: 'Articoli e casi di studio',
    description:
      'Guide e casi di studio su SOC gestito, test di intrusione e agenti AI, scritti per chi guida una piccola o media impresa.',
  },
  hero: {
    title: 'Articoli e casi di studio',
    lead: 'Quello che impariamo sul lavoro, spiegato per chi deve decidere.',
  },
  more: 'Da leggere ancora',
  closing: {
    general: {
      title: 'Come stanno le cose nella tua azienda?',
      text: 'In 15 minuti capiamo insieme da dove conviene cominciare. Senza impegno.',
      action: 'Scrivici',
    },
    soc: {
      title: 'Chi guarda i tuoi sistemi stanotte?',
      text: 'In 15 minuti vediamo che cosa sorvegliare nella tua azienda, e quanto costa.',
      action: 'Vedi moduli e prezzi del SOC',
    },
    vapt: {
      title: 'Da dove entrerebbero, nella tua azienda?',
      text: 'In 15 minuti definiamo che cosa mettere alla prova, poi ricevi un preventivo.',
      action: 'Vedi come si svolge un test',
    },
    ai: {
      title: 'Quale lavoro ripetitivo affideresti a un agente?',
      text: 'Raccontacelo in 15 minuti: ti diciamo se si può automatizzare, e da dove partire.',
      action: 'Vedi che cosa fanno gli agenti',
    },
  },
};
