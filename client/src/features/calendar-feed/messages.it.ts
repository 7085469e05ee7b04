export const it = {
  holds: { both: 'gli appuntamenti e i colloqui', calls: 'gli appuntamenti', interviews: 'i colloqui' },
  intro: (meetings: string) =>
    `Vedi ${meetings} di tutto il team nel tuo calendario: Google, Outlook, Apple o un altro. Il calendario riceve nomi, argomento e link della videochiamata; recapiti e note restano qui.`,
  ends: 'L’indirizzo smette di funzionare se cambia il tuo ruolo o viene ripristinato un backup: allora creane uno nuovo.',
  create: 'Crea l’indirizzo privato',
  failed: 'L’indirizzo non è stato creato.',
  fresh: {
    title: 'Il tuo indirizzo è pronto',
    warning:
      'Aggiungilo ora al calendario, perché non verrà più mostrato. Chi lo conosce vede i vostri incontri: non condividerlo.',
    copy: 'Copia l’indirizzo',
    copied: 'Copiato negli appunti',
    selected: 'L’indirizzo è selezionato: copialo con la tastiera.',
    done: 'L’ho aggiunto',
    where: [
      ['Google Calendar', 'Dal computer: Altri calendari › + › Da URL'],
      ['Outlook', 'Aggiungi calendario › Sottoscrivi dal Web'],
      ['iPhone e Mac', 'Calendario › aggiungi un calendario con iscrizione'],
    ],
  },
  active: 'Il tuo indirizzo privato',
  made: (day: string) => `Creato il ${day}`,
  read: (moment: string) => `Ultima lettura: ${moment}`,
  unread: 'Nessun calendario l’ha ancora letto',
  delay:
    'È il tuo calendario a decidere quando aggiornarsi, e può metterci ore. Per le modifiche dell’ultimo momento fanno fede le email.',
  revoke: {
    button: 'Revoca',
    title: 'Revocare l’indirizzo?',
    text: 'I calendari che lo usano non si aggiornano più, ma possono tenere ciò che hanno già letto: rimuovilo anche da lì. Potrai crearne subito uno nuovo.',
    done: 'Indirizzo revocato',
    failed: 'L’indirizzo non è stato revocato.',
  },
};
