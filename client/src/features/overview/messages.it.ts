export const it = {
  counts: 'Totali',
  all: 'Vedi tutto',
};
