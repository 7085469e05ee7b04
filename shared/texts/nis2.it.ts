export const nis2It = {
  head: {
    title: 'La NIS2 riguarda la tua azienda? Verifica in due minuti',
    description:
      'Rispondi a poche domande su attività e dimensioni: sai subito se sei un soggetto essenziale, importante o un fornitore, perché, e quali sono le scadenze. Senza lasciare l’email.',
  },
  hero: {
    title: 'La NIS2 riguarda la tua azienda?',
    lead: 'Due minuti, al massimo sette domande. Non serve l’email, e le risposte restano nel tuo browser.',
  },
  scope: {
    title: 'Chi rientra nella NIS2 in Italia',
    lead: 'La direttiva europea sulla cybersicurezza è legge in Italia con il D.Lgs. 138/2024. Contano il settore e la dimensione; l’elenco dei soggetti lo tiene l’Agenzia per la cybersicurezza nazionale (ACN).',
    items: [
      {
        id: 'annex-1',
        name: 'Settori ad alta criticità',
        text: 'Energia, trasporto aereo, ferroviario e per acqua, gestori di strade, banche, sanità e farmaci, acqua, cloud e data center, servizi IT gestiti, spazio. Le medie imprese sono soggetti importanti, le grandi essenziali.',
      },
      {
        id: 'annex-2',
        name: 'Altri settori critici',
        text: 'Poste e corrieri, rifiuti, chimica, industria e ingrosso alimentare, piattaforme online, ricerca; fabbricazione di dispositivi medici, elettronica, apparecchi elettrici, macchinari e mezzi di trasporto. Medie e grandi imprese sono soggetti importanti.',
      },
      {
        id: 'any-size',
        name: 'A qualunque dimensione',
        text: 'Telecomunicazioni, servizi DNS, registrazione di domini e servizi fiduciari. Rientra anche chi gestisce l’IT o la sicurezza di una società NIS2 del proprio gruppo.',
      },
      {
        id: 'public',
        name: 'Enti pubblici',
        text: 'Per le amministrazioni e le società a controllo pubblico dipende dal tipo di ente: le categorie sono negli allegati III e IV del decreto.',
      },
      {
        id: 'suppliers',
        name: 'Fornitori',
        text: 'Vendere a un soggetto NIS2 non basta per rientrare. Il cliente deve però curare la sicurezza dei fornitori, e lo fa con questionari e contratti.',
      },
    ],
  },
  size: {
    title: 'La soglia non è «50 dipendenti o 10 milioni»',
    lead: 'Servono tre numeri: addetti, fatturato e totale di bilancio. Se l’azienda fa parte di un gruppo, contano quelli del gruppo.',
    items: [
      {
        id: 'small',
        name: 'Piccola impresa',
        text: 'Meno di 50 addetti, e fatturato oppure totale di bilancio fino a 10 milioni di euro. Di regola resta fuori.',
      },
      {
        id: 'medium',
        name: 'Media impresa',
        text: 'Non è piccola, ha meno di 250 addetti, e fatturato fino a 50 milioni oppure totale di bilancio fino a 43.',
      },
      { id: 'large', name: 'Grande impresa', text: 'Tutte le altre.' },
      {
        id: 'example',
        name: 'Un esempio',
        text: 'Un’industria alimentare con 40 addetti e 12 milioni di fatturato resta fuori se il totale di bilancio è di 8 milioni. Se è di 11, è un soggetto importante.',
      },
    ],
  },
  duties: {
    title: 'Gli obblighi e le scadenze',
    lead: 'Valgono per i soggetti essenziali e per quelli importanti. È una sintesi aggiornata a dicembre 2026, non un parere legale.',
    items: [
      {
        id: 'registration',
        name: 'Registrarsi',
        text: 'Ogni anno, dal primo gennaio al 28 febbraio, ci si registra sul portale dell’ACN o si aggiornano i dati (art. 7).',
      },
      {
        id: 'measures',
        name: 'Adottare dieci misure',
        text: 'Analisi dei rischi, gestione degli incidenti, continuità e backup, fornitori, vulnerabilità, verifica dell’efficacia, igiene e formazione, crittografia, controllo degli accessi, autenticazione a più fattori (art. 24).',
      },
      {
        id: 'incidents',
        name: 'Notificare gli incidenti',
        text: 'Un incidente significativo va segnalato al CSIRT Italia entro 24 ore e notificato entro 72. La relazione segue dopo un mese (art. 25).',
      },
      {
        id: 'directors',
        name: 'Risponderne',
        text: 'Gli amministratori approvano le misure e ne rispondono (art. 23): non è una pratica da lasciare al solo tecnico.',
      },
      {
        id: 'dates',
        name: 'Da quando',
        text: 'Chi è nell’elenco dal 2025 deve già notificare gli incidenti e avere le misure di base. Per chi è entrato nel 2026, la notifica vale dal primo gennaio 2027 e il termine per le misure è il 31 luglio 2027.',
      },
    ],
  },
  faq: {
    title: 'Domande sulla NIS2',
    items: [
      {
        id: 'difference',
        question: 'Che differenza c’è tra soggetto essenziale e importante?',
        answer:
          'Entrambi devono registrarsi, adottare le misure e notificare gli incidenti. Per gli essenziali la vigilanza è più stretta e può essere preventiva, le misure di base sono più estese e le sanzioni massime più alte.',
      },
      {
        id: 'manufacturing',
        question: 'Tutte le aziende manifatturiere rientrano?',
        answer:
          'No. Oltre a farmaci, chimica e alimentare, rientra chi fabbrica dispositivi medici e chi lavora nelle divisioni ATECO da 26 a 30: elettronica, apparecchi elettrici, macchinari, autoveicoli e altri mezzi di trasporto. Un mobilificio o un’azienda tessile, per la sua sola attività, resta fuori.',
      },
      {
        id: 'haulage-shops',
        question: 'E autotrasportatori, negozi e ristoranti?',
        answer:
          'L’autotrasporto ordinario non è tra i settori del decreto, mentre poste e corrieri sì. Nell’alimentare rientrano la produzione industriale e l’ingrosso, non i negozi e i ristoranti.',
      },
      {
        id: 'no-letter',
        question: 'L’ACN non ci ha scritto: siamo fuori?',
        answer:
          'Non è detto. Tocca all’azienda capire se rientra e registrarsi; la comunicazione dell’ACN arriva dopo. Se invece l’hai ricevuta, vale la categoria che indica.',
      },
      {
        id: 'small',
        question: 'Una piccola impresa può rientrare?',
        answer:
          'Sì: se i numeri del suo gruppo superano le soglie, se opera in uno dei settori senza soglia, se gestisce l’IT di una società NIS2 del gruppo, o se l’ACN la designa.',
      },
      {
        id: 'banks',
        question: 'Le banche seguono la NIS2 o il DORA?',
        answer:
          'Sono tra i settori del decreto, ma per le misure di sicurezza e gli incidenti seguono il regolamento DORA.',
      },
      {
        id: 'enough',
        question: 'Basta un SOC gestito per essere in regola?',
        answer:
          'No, e non basta nessun altro prodotto. I servizi di {brand} aiutano con incidenti, vulnerabilità, accessi e igiene informatica. Politiche, backup, formazione, crittografia e contratti restano compito tuo: l’esito della verifica li distingue misura per misura.',
      },
    ],
  },
};
