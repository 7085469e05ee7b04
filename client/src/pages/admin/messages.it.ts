export const it = {
  title: 'Area riservata',
  sections: 'Sezioni',
  account: 'Account',
  logout: 'Esci',
  siteContent: 'Aggiorna il sito',
  menu: (section: string) => `Pagine di ${section}`,
};
