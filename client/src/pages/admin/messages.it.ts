export const it = {
  title: 'Area riservata',
  tabs: 'Sezioni',
  toolbar: 'Strumenti',
  logout: 'Esci',
  screens: {
    overview: 'Overview',
    contacts: 'Contatti',
    applications: 'Candidature',
    positions: 'Posizioni',
    quotes: 'Preventivi SOC',
    offers: 'Offerte',
    appointments: 'Appuntamenti',
    analytics: 'Analytics',
    people: 'Persona',
    mail: 'Posta',
    settings: 'Impostazioni',
  },
};
