export const homeIt = {
  head: {
    title: 'SOC gestito, VAPT e consulenza AI per le PMI',
    description:
      'Sorveglianza 24/7 di computer, posta e rete a prezzo di listino, test di intrusione e agenti AI per le imprese italiane. Prenota 15 minuti gratuiti.',
  },
  hero: {
    title: 'Sicurezza gestita, senza angoli ciechi.',
    lead: 'Sorvegliamo computer, posta e rete della tua impresa, giorno e notte, per {endpointPrice} l’anno a dispositivo più {activationPrice} di attivazione, IVA esclusa.',
    services: 'Vedi i servizi',
    endpoints: 'endpoint protetti',
    monitoring: 'monitoraggio',
    accuracy: 'accuratezza AI',
    source: 'Dati della {partnerPlatform}.',
  },
  checks: {
    title: 'Due risposte, prima di parlarci',
    lead: 'Verifiche gratuite, senza iscrizione: l’esito lo leggi subito.',
    nis2: {
      title: 'La NIS2 riguarda la tua impresa?',
      text: 'Poche domande, due minuti. Sai se rientri, per quale articolo e con quali scadenze.',
      link: 'Fai la verifica NIS2',
    },
    mail: {
      title: 'Un estraneo può inviare email a tuo nome?',
      text: 'Scrivi il dominio. In pochi secondi sai se è protetto e che cosa chiedere al tuo tecnico.',
      link: 'Verifica la tua posta',
    },
  },
  services: {
    title: 'Difendere, mettere alla prova, automatizzare',
    lead: 'Tre servizi per le imprese che dipendono dall’informatica ma non hanno un reparto sicurezza. Si acquistano uno per uno: parti da quello che ti serve.',
    soc: {
      title: 'SOC gestito',
      text: 'Un centro operativo di sicurezza che guarda i tuoi sistemi anche di notte e a Ferragosto. Quando qualcosa non va, isola il computer colpito e ti spiega che cosa è successo.',
      points: [
        { id: 'detection-response', text: 'Rilevamento e risposta 24/7/365' },
        { id: 'eight-modules', text: 'Otto moduli a scelta, un solo agente da installare' },
        { id: 'report-read', text: 'Un rapporto che si legge senza essere tecnici' },
      ],
      link: 'Scopri il SOC e calcola il prezzo',
      example: 'Un esempio: {exampleEndpoints} computer',
      activation: 'Attivazione, una tantum',
      fee: 'Canone annuo, {exampleEndpoints} × {endpointPrice}',
      total: 'Primo anno',
      note: 'Stima indicativa, IVA esclusa.',
    },
    vapt: {
      title: 'Test di sicurezza VAPT',
      text: 'Attacchiamo rete, siti e app con il tuo permesso, prima che lo faccia qualcun altro. Ricevi le falle in ordine di gravità, ciascuna con la prova e il rimedio.',
      link: 'Vedi come si svolge un test',
    },
    ai: {
      title: 'Consulenza AI',
      text: 'Agenti su misura che leggono ordini, smistano richieste e preparano risposte nei programmi che usi già. Si parte da un solo processo e si misura il tempo risparmiato.',
      link: 'Scopri che cosa automatizzare',
    },
  },
  technology: {
    title: 'Un attacco, quattro punti in cui fermarlo',
    lead: 'Molti incidenti cominciano con una finta fattura. Sulla piattaforma che usiamo ogni modulo copre il vicino, come i bastioni di una fortezza: ciò che sfugge al primo incontra il secondo.',
    modules: {
      email: {
        attack: 'Arriva una finta fattura.',
        defence:
          'L’allegato viene aperto in un ambiente isolato e il messaggio resta in quarantena, lontano dalla casella.',
      },
      dns: {
        attack: 'Un collega apre il link.',
        defence: 'Il dominio viene controllato prima della connessione: la pagina che ruba le password non si carica.',
      },
      edr: {
        attack: 'Parte un programma ostile.',
        defence:
          'Il comportamento lo tradisce. Il processo viene fermato e il computer è staccato dalla rete aziendale.',
      },
      pam: {
        attack: 'Cerca i permessi di amministratore.',
        defence: 'Non li trova: si concedono su richiesta, per il tempo necessario, e ogni uso resta registrato.',
      },
    },
    clients: 'clienti',
    endpoints: 'endpoint',
    moduleCount: 'moduli in tutto',
    minutes: 'per l’installazione',
    link: 'Perché questa piattaforma',
    source: 'Dati della {partnerPlatform}.',
  },
  team: {
    title: 'Chi risponde conosce il tuo mestiere',
    lead: 'Un fermo in officina e una cartella clinica esposta sono due problemi diversi. Partiamo da come lavori, poi scegliamo gli strumenti.',
    sectorsTitle: 'I settori',
    sectors: [
      {
        id: 'manufacturing',
        name: 'Manifattura',
        text: 'Linee che non possono fermarsi, macchine con sistemi datati, fornitori collegati da remoto.',
      },
      {
        id: 'healthcare',
        name: 'Sanità',
        text: 'Referti e cartelle da tenere riservati, e disponibili quando il paziente è in ambulatorio.',
      },
      {
        id: 'finance',
        name: 'Finanza',
        text: 'Bonifici dirottati, identità rubate e controlli da documentare a chi vigila.',
      },
      { id: 'retail', name: 'Commercio', text: 'Casse, negozio online e dati dei clienti, anche nei giorni di punta.' },
    ],
    certificationsTitle: 'Le certificazioni del team',
    certificationsLink: 'Tutte le certificazioni',
    aboutLink: 'Chi siamo e come lavoriamo',
  },
  articles: { title: 'Articoli e casi recenti', all: 'Tutti gli articoli' },
  contact: {
    title: 'Raccontaci che cosa vuoi proteggere',
    lead: 'Bastano due righe: quante persone siete e che cosa ti preoccupa. Ti rispondiamo con qualche domanda o con una proposta, senza impegno.',
    quick: {
      heading: 'Richiesta rapida',
      titles: { soc: 'Preventivo per il SOC', vapt: 'Test di sicurezza VAPT', ai: 'Progetto di automazione AI' },
    },
  },
};
