const days = (count: number): string => (count === 1 ? 'domani' : `tra ${count} giorni`);
const ordinal = (date: string): string => date.replace(/^1 /, '1° ');

export const it = {
  title: 'Esito della verifica NIS2',
  verdicts: {
    essential:
      'In base alle risposte la NIS2 si applica alla tua azienda, nella categoria più vigilata: l’Agenzia per la cybersicurezza nazionale (ACN) può controllarti anche senza un incidente.',
    important:
      'In base alle risposte la NIS2 si applica alla tua azienda: devi essere registrato presso l’Agenzia per la cybersicurezza nazionale (ACN), adottare le misure di sicurezza e notificare gli incidenti.',
    supplier:
      'In base alle risposte la NIS2 non ti obbliga direttamente. I clienti che vi rientrano devono però valutare i fornitori: aspettati questionari e clausole di sicurezza nei contratti.',
    out: 'In base alle risposte la NIS2 non si applica alla tua azienda. Ripeti la verifica se cresci, cambi attività, entri in un gruppo o acquisisci un cliente che vi rientra.',
    unsure: 'Le risposte non bastano per stabilire l’esito. Qui sotto trovi che cosa chiarire, e a chi chiederlo.',
  },
  atLeast: {
    important:
      'La NIS2 si applica alla tua azienda, almeno come soggetto importante. Resta da chiarire se sei un soggetto essenziale.',
    supplier:
      'Resta da chiarire se la NIS2 ti obbliga direttamente. In ogni caso, aspettati richieste di sicurezza dai clienti che vi rientrano.',
  },
  toShare: 'Stampa o invia questo esito',
  configure: 'Configura i moduli utili',
  figure: (count: number, all: number): string =>
    count === all
      ? 'Ogni bastione pieno è un modulo che aiuta con le misure.'
      : 'I bastioni pieni sono i moduli per l’igiene di base.',
  findOut: {
    title: 'Che cosa chiarire',
    answer: 'Rispondi',
    questions: {
      activities: 'Leggi i codici ATECO nella visura camerale, e confrontali con ciò che l’azienda fa davvero.',
      notified:
        'Cerca nella PEC aziendale un messaggio dell’ACN sull’inserimento nell’elenco dei soggetti NIS, o chiedi a chi la legge.',
      staff: 'Chiedi al consulente del lavoro la media annua degli addetti, comprese le società del gruppo.',
      turnover: 'È nel conto economico dell’ultimo bilancio. Se c’è un gruppo, conta il consolidato.',
      balanceSheet: 'È il totale dell’attivo nello stato patrimoniale. Il commercialista lo trova in un minuto.',
      groupIt: 'Chiedi alla capogruppo se una società di cui curi l’IT o la sicurezza è un soggetto NIS2.',
      supplier: 'Chiedi ai clienti principali se sono nell’elenco dell’ACN.',
    },
    publicBody: {
      term: 'Tipo di ente',
      text: 'Cerca la categoria del tuo ente negli allegati III e IV del decreto. Nel dubbio, chiedi all’ACN.',
    },
  },
  why: {
    title: 'Perché',
    article: (article: string, paragraph: string, letter: string) =>
      `art. ${article}, c. ${paragraph}${letter && `, lett. ${letter}`}`,
    size: (name: string, isExact: boolean) => `Con questi numeri la tua è ${isExact ? '' : 'almeno '}${name}.`,
    sizes: { small: 'una piccola impresa', medium: 'una media impresa', large: 'una grande impresa' },
    annexes: {
      'annex-1':
        'è un settore ad alta criticità (allegato I), dove le medie imprese sono soggetti importanti e le grandi essenziali.',
      'annex-2': 'è un settore critico (allegato II), dove le medie e le grandi imprese sono soggetti importanti.',
    },
    reasons: {
      notified: 'L’ACN ti ha già comunicato la tua categoria, e vale ciò che ha scritto.',
      'sector-and-size': 'rientra nel decreto per settore e dimensione.',
      'any-size': 'rientra nel decreto qualunque sia la dimensione dell’impresa.',
      'too-small': 'è un settore del decreto, ma le piccole imprese ne restano fuori.',
      'size-unknown': 'è un settore del decreto, e la categoria dipende dalla dimensione dell’impresa.',
      'public-body': 'dipende dal tipo di ente. Lo stesso vale per le società a controllo pubblico.',
      'not-listed': 'non è tra i settori elencati dal decreto.',
      'activities-unknown': 'Il decreto si applica per settore, e non sappiamo ancora qual è il tuo.',
      'group-it':
        'Chi gestisce l’IT o la sicurezza di una società NIS2 del proprio gruppo è almeno un soggetto importante.',
      supplier: 'I tuoi clienti soggetti alla NIS2 devono curare la sicurezza della propria catena di fornitura.',
      'notified-unknown': 'Se l’ACN ti ha già scritto, vale la categoria indicata nella sua comunicazione.',
      designation: 'L’ACN può comunque designare un’impresa di questi settori, di qualunque dimensione.',
      dora: 'Per le misure di sicurezza e gli incidenti, le banche seguono il regolamento DORA.',
    },
  },
  answers: { title: 'Le tue risposte', change: 'Modifica', restart: 'Ricomincia da capo' },
  dates: {
    title: 'Le scadenze',
    titleIfBound: 'Le scadenze, se rientri',
    none: 'Nessuna scadenza di legge: non devi registrarti presso l’ACN né notificarle gli incidenti.',
    byContract: 'Valgono i termini che firmi con i clienti.',
    window: (from: string, by: string) => `Dal ${ordinal(from)} al ${by}`,
    from: (date: string) => `Dal ${ordinal(date)}`,
    by: (date: string) => `Entro il ${date}`,
    now: 'Da subito',
    ahead: (count: number) => (count === 0 ? 'oggi' : days(count)),
    opens: (count: number) => `apre ${days(count)}`,
    open: (count: number) => `aperta, chiude ${count === 0 ? 'oggi' : days(count)}`,
    owed: 'già in vigore',
    duties: {
      registration: 'Registrazione sul portale dell’ACN, o aggiornamento dei dati. Si ripete ogni anno.',
      'notification-2026': 'Notifica degli incidenti, per chi è entrato nell’elenco dell’ACN nel 2026.',
      'measures-2026': 'Misure di sicurezza di base, per chi è entrato nell’elenco nel 2026.',
      'both-2025': 'Notifica degli incidenti e misure di base, per chi è nell’elenco dal 2025.',
    },
    notListed:
      'Se non sei ancora nell’elenco, comincia dalla registrazione e verifica con l’ACN i termini per il resto.',
    standing:
      'Un incidente significativo va segnalato entro 24 ore e notificato entro 72, con una relazione dopo un mese (art. 25). Gli amministratori approvano le misure e ne rispondono (art. 23).',
  },
  measures: {
    title: 'Le dieci misure',
    leads: {
      bound:
        'Le chiede l’articolo 24. I nostri servizi aiutano con alcune, ma nessun prodotto basta da solo a rispettarle.',
      supplier:
        'L’articolo 24 le chiede ai tuoi clienti, che possono chiederne una parte a te. I nostri servizi aiutano con alcune.',
      out: 'Per te non sono un obbligo, ma restano una buona lista di controllo. I nostri servizi aiutano con alcune.',
    },
    measure: 'Misura',
    help: 'Dove aiutiamo',
    yours: 'Che cosa resta a te',
    levels: { helps: 'Aiutiamo', little: 'Aiutiamo in parte', none: 'Non aiutiamo' },
  },
  share: {
    title: 'Per chi decide',
    text: 'Il link riapre questo esito. Le risposte sono scritte nel link stesso: non le conserviamo, e le legge chi lo riceve.',
    label: 'Link a questo esito',
    copy: 'Copia il link',
    copied: 'Link copiato.',
    copyByHand: 'Il link è selezionato: copialo da qui.',
    print: 'Stampa o salva in PDF',
  },
  next: { title: 'Il prossimo passo', vapt: 'Come funziona un test VAPT' },
  disclaimer: (rulesDate: string) =>
    `È un orientamento basato sulle tue risposte, non un parere legale. Regole del D.Lgs. 138/2024, aggiornate al ${ordinal(rulesDate)}.`,
  lastWord: 'L’ultima parola è dell’ACN, che nei settori elencati può designare un’impresa di qualunque dimensione.',
};
