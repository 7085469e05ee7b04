export const it = {
  title: 'Area riservata',
  sections: 'Sezioni',
  account: 'Account',
  logout: 'Esci',
  menu: (section: string) => `Pagine di ${section}`,
};
