export const it = {
  save: 'Salva',
  discard: 'Annulla le modifiche',
  unsaved: 'Modifiche non salvate',
  saved: { title: 'Impostazioni salvate', description: 'Saranno in vigore entro pochi secondi.' },
  inEnglish: (label: string): string => `${label} in inglese`,
  failure: 'Le impostazioni non sono state salvate.',
};
