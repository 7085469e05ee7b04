export const it = {
  label: 'Richieste di contatto',
  empty: {
    title: 'Nessuna richiesta di contatto trovata',
    description: 'Qui arrivano i messaggi inviati dalla home, dalle pagine VAPT e AI e da quelle di campagna.',
  },
  message: 'Messaggio',
  fromCampaign: (title: string) => `Da «${title}»`,
  campaign: 'Pagina di campagna',
};
