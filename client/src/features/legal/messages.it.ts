export const it = {
  updated: (date: string): string => `Ultimo aggiornamento: ${date}`,
  translation: '',
  contents: 'Indice',
};
