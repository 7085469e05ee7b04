export const it = {
  label: { people: 'Trova una persona', articles: 'Trova un articolo', both: 'Trova persone e articoli' },
  results: 'Risultati',
  people: 'Clienti e contatti',
  candidates: 'Candidati',
  articles: 'Articoli',
  kinds: { article: 'Articolo', case: 'Caso di studio', campaign: 'Pagina di campagna' },
  untitled: 'Senza titolo',
  found: (count: number) => (count === 1 ? '1 risultato' : `${count} risultati`),
  searching: 'Ricerca in corso…',
  none: {
    people: 'Nessuno corrisponde. Prova con nome, azienda, email, telefono o una parola del messaggio.',
    articles: 'Nessun articolo corrisponde. Prova con una parola del titolo o del sommario.',
    both: 'Nessun risultato. Prova con nome, azienda, email, telefono o una parola di un messaggio o di un titolo.',
  },
  more: 'Ci sono altri risultati: aggiungi una parola.',
  failed: 'La ricerca non è riuscita. Premi Invio per riprovare.',
};
