export const it = {
  of: (name: string) => `CV di ${name}`,
  page: (number: number, count: number) => `Pagina ${number} di ${count}`,
  asPages: 'Pagine',
  asText: 'Testo',
  zoomIn: 'Ingrandisci',
  zoomOut: 'Riduci',
  wordText: 'Solo il testo del file Word',
  found: (q: string, count: number) => `«${q}»: ${count} ${count === 1 ? 'volta' : 'volte'}`,
  nextMatch: 'Vai alla prossima',
  scan: 'È una scansione o un’immagine: la ricerca non può leggerla.',
  notSearchable: 'La ricerca non è riuscita a leggere questo CV.',
  cut: (shown: number, count: number) =>
    `Qui ci sono le prime ${shown} pagine di ${count}. Per le altre, scarica il file.`,
  pageFailure: 'Non è stato possibile mostrare questa pagina. Scarica il file per leggerla.',
  problems: {
    protected: {
      title: 'Il CV è protetto da password',
      description: 'Non si può leggere qui né trovare con la ricerca. Scaricalo, o chiedine una copia senza password.',
    },
    empty: {
      title: 'Il CV non contiene testo',
      description: 'Forse contiene solo immagini, che la ricerca non può leggere. Scaricalo per vederlo.',
    },
    unreadable: {
      title: 'Il CV non si apre qui',
      description: 'Il file potrebbe essere danneggiato, e allora nemmeno la ricerca lo legge. Prova a scaricarlo.',
    },
  },
};
