export const it = {
  head: {
    title: 'SOC gestito, VAPT e consulenza AI per le PMI',
    description:
      'Sorveglianza 24/7 di computer, posta e rete a prezzo di listino, test di intrusione e agenti AI per le imprese italiane. Prenota 15 minuti gratuiti.',
  },
  hero: {
    title: 'Sicurezza gestita, senza angoli ciechi.',
    lead: (perEndpoint: string, activation: string): string =>
      `Sorvegliamo computer, posta e rete della tua impresa, giorno e notte. ${perEndpoint} l’anno per dispositivo e ${activation} di attivazione, IVA esclusa.`,
    services: 'Vedi i servizi',
    endpoints: 'endpoint protetti',
    monitoring: 'monitoraggio',
    accuracy: 'accuratezza AI',
  },
  source: (partner: string | null): string => `Dati della piattaforma ${partner ?? 'del nostro partner'}.`,
};
