export const it = {
  title: 'La tua offerta',
  missing: {
    title: 'Offerta non trovata',
    text: 'Il link è incompleto o non è più attivo. Controlla di averlo copiato per intero, oppure scrivici.',
    write: 'Scrivici',
  },
  states: {
    sent: {
      title: 'Come vuoi procedere?',
      text: 'Accettando esprimi l’intenzione di procedere: il contratto si conclude con la firma del PDF.',
    },
    expired: { title: 'Offerta scaduta', text: 'Se ti interessa ancora, prenota una chiamata: la aggiorniamo.' },
    won: {
      title: 'Offerta accettata',
      text: 'Grazie. Ti contatteremo per concordare l’avvio.',
    },
    lost: { title: 'Offerta rifiutata', text: 'Grazie per la risposta. Se cambia qualcosa, ne riparliamo volentieri.' },
    withdrawn: { title: 'Offerta ritirata', text: 'Questa offerta non è più attiva. Se ti interessa, parliamone.' },
    superseded: { title: 'Offerta sostituita', text: 'Una revisione più recente ha preso il posto di questa.' },
  },
  latest: 'Apri l’ultima revisione',
  pdf: 'Scarica il PDF',
  book: 'Prenota una chiamata',
  accepted: { open: 'Accetta l’offerta', title: 'Accetti l’offerta?', confirm: 'Conferma e accetta' },
  declined: { open: 'Rifiuta', title: 'Rifiuti l’offerta?', confirm: 'Conferma e rifiuta' },
  name: 'Il tuo nome',
  billing: { title: 'Dati di fatturazione (facoltativi)', text: 'Se li indichi ora, non dovremo chiederteli dopo.' },
  note: 'Una nota per noi',
};
