export const it = {
  company: {
    description:
      'Compaiono in fondo a ogni pagina, nei testi legali, nelle email e nelle offerte. Ciò che lasci vuoto non viene mostrato.',
    brand: { label: 'Marchio', hint: 'Il nome nell’intestazione e nei titoli.' },
    legalName: { label: 'Ragione sociale', hint: 'Con la forma giuridica, come nella visura.' },
    address: { label: 'Sede legale', hint: 'Via e numero, CAP, comune e provincia.' },
    vatNumber: { label: 'Partita IVA', hint: '11 cifre.' },
    rea: { label: 'Numero REA', hint: 'Sigla della provincia e numero.' },
    capital: { label: 'Capitale sociale versato (€)', hint: 'Per le società di capitali, ad esempio 10.000,00.' },
    pec: { label: 'PEC' },
    soleShareholder: 'Società a socio unico',
  },
  contacts: {
    description: 'Sono tutti pubblici. Puoi usare lo stesso indirizzo per più scopi.',
    fields: {
      email: { label: 'Email generale', hint: 'Nei contatti e in fondo a ogni pagina.' },
      phone: { label: 'Telefono', hint: 'Con il prefisso +39. Se è vuoto, non viene mostrato.' },
      careersEmail: { label: 'Email per le candidature', hint: 'Nella pagina «Lavora con noi».' },
      privacyEmail: { label: 'Email per la privacy', hint: 'Le richieste vanno evase entro 30 giorni.' },
      securityEmail: { label: 'Email per la sicurezza', hint: 'Per chi segnala una vulnerabilità del sito.' },
    },
  },
  pricing: {
    description: 'Il listino del SOC, IVA esclusa. Lo usano la home, il calcolatore e le nuove offerte.',
    activation: { label: 'Attivazione (€)', hint: 'Una tantum.' },
    endpoint: { label: 'Prezzo annuo per endpoint (€)', hint: 'Ad esempio 175 o 175,50.' },
    vat: { label: 'Aliquota IVA (%)' },
  },
  partner: {
    description: 'Il fornitore della piattaforma su cui poggia il SOC, a cui il sito attribuisce le cifre.',
    name: { label: 'Nome del partner', hint: 'Se è vuoto, il sito dice «il nostro partner».' },
    certifiedSince: { label: 'Partnership certificata dal', hint: 'L’anno.' },
  },
  figures: {
    description:
      'Compaiono come le scrivi, in entrambe le lingue. Sono affermazioni pubblicitarie: tieni solo cifre che puoi documentare.',
    groups: [
      {
        legend: 'Piattaforma, in più pagine',
        fields: {
          monitoring: 'Monitoraggio',
          accuracy: 'Accuratezza AI',
          modules: 'Numero di moduli',
          deploymentMinutes: 'Minuti per l’attivazione',
        },
      },
      {
        legend: 'Home',
        fields: {
          heroEndpoints: 'Endpoint, in apertura',
          technologyClients: 'Clienti, nella sezione tecnologia',
          technologyEndpoints: 'Endpoint, nella sezione tecnologia',
        },
      },
      {
        legend: 'Partnership',
        fields: { partnershipClients: 'Clienti della piattaforma', partnershipEndpoints: 'Endpoint della piattaforma' },
      },
      {
        legend: 'Consulenza AI',
        fields: {
          roiMonths: 'Mesi per un ROI positivo',
          costReduction: 'Riduzione dei costi operativi',
          productivityIncrease: 'Aumento della produttività',
        },
      },
      {
        legend: 'Certificazioni',
        fields: {
          certifications: 'Numero di certificazioni',
          training: 'Ore di formazione l’anno',
          conferences: 'Conferenze l’anno',
          updates: 'Aggiornamenti seguiti',
        },
      },
    ],
  },
  rows: {
    up: 'Sposta su',
    down: 'Sposta giù',
    remove: 'Rimuovi',
    full: (max: number): string => `L’elenco può avere al massimo ${max} voci.`,
  },
  certifications: {
    description:
      'Compaiono in quest’ordine nella home e nella pagina delle certificazioni. Dove manca l’inglese, il sito mostra l’italiano.',
    row: 'Certificazione',
    add: 'Aggiungi una certificazione',
    empty: 'Nessuna certificazione: il sito non mostra l’elenco.',
    name: 'Nome',
    issuer: 'Ente che la rilascia',
    text: 'Descrizione',
    level: 'Livello',
    category: 'Ambito',
    verification: {
      label: 'Link di verifica',
      hint: 'La pagina dell’ente o del badge su cui un cliente può controllare che sia valida.',
    },
  },
  milestones: {
    description:
      'Compaiono in ordine di anno nella pagina «Chi siamo». Dove manca l’inglese, il sito mostra l’italiano.',
    row: 'Tappa',
    add: 'Aggiungi una tappa',
    empty: 'Nessuna tappa: il sito non mostra la linea del tempo.',
    year: 'Anno',
    title: 'Titolo',
    text: 'Descrizione',
  },
  retention: {
    description:
      'L’informativa privacy riporta questi tempi. Attenzione ad accorciarli: i dati più vecchi vengono cancellati per sempre la notte successiva.',
    fields: {
      leadMonths: {
        label: 'Contatti, preventivi e appuntamenti (mesi)',
        hint: 'Dall’ultima attività. Le offerte vinte restano.',
      },
      applicationMonths: { label: 'Candidature (mesi)', hint: 'Curriculum compreso.' },
      visitMonths: { label: 'Singole visite (mesi)', hint: 'I totali giornalieri restano.' },
      spamDays: { label: 'Spam (giorni)', hint: 'Fino ad allora si può ripristinare.' },
    },
  },
  logo: {
    description: (megabytes: number): string =>
      `Un file PNG, JPEG o WebP fino a ${megabytes} MB, meglio se senza margini e con lo sfondo trasparente. Compare in cima e in fondo a ogni pagina, nelle offerte, nella scheda del browser e nelle anteprime dei link.`,
    dark: 'Con il tema scuro',
    light: 'Con il tema chiaro',
    upload: 'Carica un logo',
    replace: 'Sostituisci il logo',
    remove: 'Rimuovi il logo',
    removeQuestion: 'Rimuovere il logo?',
    removeEffect: 'Il sito torna a mostrare il bastione giallo. Per riavere il logo dovrai caricarlo di nuovo.',
    saved: 'Logo aggiornato',
    removed: 'Logo rimosso',
    failure: 'Il logo non è stato cambiato.',
    tooLarge: (megabytes: number): string => `Il file supera il limite di ${megabytes} MB.`,
    withName: { label: 'Mostra il marchio accanto', hint: 'Toglilo se il logo contiene già il nome.' },
    onWhite: { label: 'Mettilo su fondo bianco', hint: 'Utile se un logo scuro sparisce nel tema scuro.' },
  },
  launch: {
    title: 'Prima di pubblicare il sito',
    description: 'Finché resta qualcosa da fare, questo elenco compare anche nella Overview.',
    progress: (settled: number, all: number): string => `${settled} su ${all} a posto`,
    more: (count: number): string => (count === 1 ? 'Un’altra cosa da fare' : `Altre ${count} cose da fare`),
    states: { open: 'Da fare', confirmed: 'Confermato', done: 'Fatto' },
    exampleFigures: (count: number): string =>
      count === 1 ? 'Una cifra è ancora quella di esempio.' : `${count} cifre sono ancora quelle di esempio.`,
    examples: (names: string): string => `Ancora di esempio: ${names}.`,
    exampleValue: 'Valore di esempio',
    reopen: 'Riapri',
    confirmed: 'Voce confermata',
    reopened: 'Voce riaperta',
    failure: 'L’elenco non è stato aggiornato.',
  },
  server: {
    description:
      'Questi valori non si cambiano da qui. Chi gestisce il server li scrive nel file .env, o tra le variabili d’ambiente, e poi riavvia l’applicazione. Negli esempi, metti il tuo dominio al posto di example.com.',
    adminEmail: {
      name: 'Email dell’amministratore',
      text: 'Può sempre entrare nell’area riservata, e invita gli altri da Team. Riceve un avviso per ogni nuova richiesta.',
    },
    publicUrl: {
      name: 'Indirizzo pubblico',
      text: 'L’indirizzo https del sito. Da qui nascono i link nelle email, negli inviti e nella sitemap.',
    },
    mail: {
      name: 'Server di posta',
      text: 'I dati SMTP del tuo fornitore di posta e il mittente. Finché mancano, le email restano in attesa.',
    },
  },
};
