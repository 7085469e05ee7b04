export const it = {
  title: 'Le vendite in cifre',
  note: 'IVA esclusa. Le trattative valgono il loro primo anno.',
};
