export const it = {
  label: 'Trova una persona',
  results: 'Persone trovate',
  people: 'Clienti e contatti',
  candidates: 'Candidati',
  found: (count: number) => (count === 1 ? '1 risultato' : `${count} risultati`),
  searching: 'Ricerca in corso…',
  nobody: 'Nessuno corrisponde. Prova con nome, azienda, email, telefono o una parola del messaggio.',
  more: 'Ci sono altri risultati: aggiungi una parola.',
  failed: 'La ricerca non è riuscita. Premi Invio per riprovare.',
};
