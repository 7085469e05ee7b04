export const it = {
  updated: (date: string): string => `Ultimo aggiornamento: ${date}`,
  translation: '',
  contents: 'Indice',
  earlier: 'Versioni precedenti',
  version: (number: number): string => `Versione ${number}`,
  inForce: (since: string, until: string): string => `In vigore: ${since === until ? since : `${since} – ${until}`}`,
  replaced: (number: number): string => `Stai leggendo la versione ${number}, che è stata sostituita.`,
  storedItems: 'L’elenco delle voci salvate nel browser è nella versione in vigore.',
  current: 'Leggi la versione in vigore',
};
