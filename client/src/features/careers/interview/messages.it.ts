export const it = {
  title: 'Il tuo colloquio',
  states: {
    invited: { title: 'Scegli l’orario del colloquio', lead: 'Se poi hai un imprevisto, potrai spostarlo da qui.' },
    upcoming: {
      title: 'Il tuo colloquio',
      lead: 'È confermato. Se hai un imprevisto, puoi spostarlo o annullarlo da qui.',
    },
    started: { title: 'Il tuo colloquio è adesso', lead: 'Ti aspettiamo.' },
    past: { title: 'Questo colloquio è passato', lead: 'Per qualsiasi domanda, rispondi alla nostra ultima email.' },
    cancelled: { title: 'Colloquio annullato', lead: 'Se vuoi ancora incontrarci, scegli un altro orario.' },
    withdrawn: {
      title: 'Questo link non è più attivo',
      lead: 'Per qualsiasi domanda, rispondi alla nostra ultima email.',
    },
  },
  unknown: {
    title: 'Non troviamo questo colloquio',
    lead: 'Il link potrebbe essere incompleto: prova a copiarlo per intero dall’email.',
  },
  position: 'Posizione',
  when: 'Quando',
  wasFor: 'Era fissato per',
  length: 'Durata',
  minutes: (count: number) => `${count} minuti`,
  how: 'Come',
  byLink: 'In videochiamata',
  byPhone: (phone: string) => `Ti chiamiamo noi al ${phone}`,
  linkFollows: 'In videochiamata: il link comparirà qui prima del colloquio',
  addToCalendar: 'Aggiungi al calendario',
  keepLink:
    'Questa pagina è personale: chi ne ha l’indirizzo può spostare o annullare il colloquio. Per qualsiasi domanda, rispondi alla nostra email.',
  book: {
    confirm: 'Conferma il colloquio',
    done: 'Colloquio confermato',
    failure: 'Non è stato possibile fissare il colloquio. Riprova più tardi.',
  },
  move: {
    action: 'Sposta',
    title: 'Nuovo orario',
    confirm: 'Conferma il nuovo orario',
    done: 'Nuovo orario confermato',
    failure: 'Non è stato possibile spostare il colloquio. Riprova più tardi.',
  },
  cancel: {
    action: 'Annulla il colloquio',
    title: 'Annullare il colloquio?',
    description: 'Non ti aspetteremo. Annullarlo non ritira la tua candidatura.',
    confirm: 'Sì, annulla',
    keep: 'No, mantienilo',
    done: 'Annullamento registrato',
    failure: 'Non è stato possibile annullare il colloquio. Riprova più tardi.',
  },
};
