export const it = {
  label: 'Richieste di contatto',
  empty: {
    title: 'Nessuna richiesta di contatto trovata',
    description: 'Qui arrivano i messaggi inviati dal modulo della home e dalle pagine di campagna.',
  },
  message: 'Messaggio',
  fromCampaign: (title: string) => `Da «${title}»`,
  campaign: 'Pagina di campagna',
};
