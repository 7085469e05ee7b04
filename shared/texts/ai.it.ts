export const aiIt = {
  head: {
    title: 'Consulenza AI: agenti su misura e automazione',
    description:
      'Agenti AI collegati a posta, gestionale e documenti, per assistenza clienti, operazioni, analisi e sicurezza. Si parte da un solo processo e si misura il risultato.',
  },
  hero: {
    title: 'La routine a un agente\u00a0AI. Le\u00a0decisioni a te.',
    lead: 'Costruiamo agenti che leggono email e documenti, lavorano nei programmi che usi già e chiamano una persona quando serve. Si comincia da un solo processo.',
    request: 'Raccontaci il tuo processo',
    agents: 'Vedi i quattro agenti',
  },
  flow: {
    inputsLabel: 'Che cosa entra',
    inputs: [
      { id: 'email-chat', name: 'Email e chat', example: '«A che punto è il mio ordine?»' },
      { id: 'documents', name: 'Documenti', example: 'Ordini, DDT e fatture in PDF' },
      { id: 'company-data', name: 'Dati aziendali', example: 'Gestionale, CRM, fogli di calcolo' },
    ],
    agent: 'Agente',
    resultsLabel: 'Che cosa esce',
    results: [
      { id: 'reply-ready', name: 'Risposta pronta', example: 'Con la data di consegna' },
      { id: 'order-entered', name: 'Ordine registrato', example: 'Senza ricopiare nulla' },
      { id: 'case-decide', name: 'Caso da decidere', example: 'Passato alla persona giusta' },
    ],
    caption: 'L’agente segue le tue regole, vede solo i dati che gli concedi e tiene traccia di ogni azione.',
  },
  benefits: {
    title: 'Che cosa cambia in ufficio',
    entries: [
      {
        id: 'less-retyping',
        term: 'Meno ricopiature',
        text: 'I dati passano dall’allegato al gestionale senza essere ribattuti. Alle persone restano i casi che non tornano.',
      },
      {
        id: 'answers-out',
        term: 'Risposte fuori orario',
        text: 'Chi scrive il sabato sera per sapere dov’è la merce non aspetta fino a lunedì.',
      },
      {
        id: 'peaks-without',
        term: 'Picchi senza arretrato',
        text: 'Fine mese, saldi, ferie d’agosto: le pratiche aumentano, ma non si accumulano su una scrivania.',
      },
      {
        id: 'same-rules',
        term: 'Le stesse regole, sempre',
        text: 'Quello che oggi sa una sola persona diventa una procedura scritta, che puoi leggere e correggere.',
      },
    ],
  },
  agents: {
    title: 'Quattro agenti, ognuno con un mestiere',
    lead: 'Sono punti di partenza: li adattiamo ai tuoi documenti, ai tuoi programmi e al tuo modo di parlare ai clienti.',
    stages: { reads: 'Legge', does: 'Fa', leaves: 'Lascia a te' },
    request: 'Parliamone',
    items: [
      {
        id: 'customer-service',
        name: 'Assistenza clienti',
        reads: 'Email, chat e ticket, insieme a listini, manuali e stato degli ordini.',
        does: 'Risponde alle domande ricorrenti nella lingua del cliente e smista le altre.',
        leaves: 'Reclami, rimborsi e ogni domanda a cui i tuoi documenti non rispondono.',
        message: 'Vorrei valutare un agente AI per l’assistenza clienti.',
      },
      {
        id: 'operations',
        name: 'Operazioni',
        reads: 'Ordini, DDT e fatture, nel formato in cui li manda ogni fornitore.',
        does: 'Estrae i dati, li confronta tra loro e prepara le registrazioni nel gestionale.',
        leaves: 'Le differenze di prezzo o quantità, e l’approvazione dei pagamenti.',
        message: 'Vorrei valutare un agente AI per ordini, documenti e operazioni.',
      },
      {
        id: 'analytics',
        name: 'Analisi dei dati',
        reads: 'Vendite, magazzino e incassi, dal gestionale e dai fogli di calcolo.',
        does: 'Prepara il rapporto del lunedì e risponde alle tue domande, citando i numeri usati.',
        leaves: 'Le scelte su prezzi, acquisti e clienti da richiamare.',
        message: 'Vorrei valutare un agente AI per l’analisi dei dati.',
      },
      {
        id: 'security',
        name: 'Sicurezza',
        reads: 'Allarmi, registri degli accessi ed email sospette segnalate dai colleghi.',
        does: 'Raggruppa gli eventi collegati, li ordina per urgenza e riassume che cosa è successo.',
        leaves: 'La decisione di bloccare un account o di isolare un computer.',
        message: 'Vorrei valutare un agente AI per la sicurezza.',
      },
    ],
  },
  integration: {
    title: 'Dall’idea al lavoro di ogni giorno, in cinque passi',
    lead: 'Ogni passo si chiude con qualcosa che puoi giudicare. Se i numeri non tornano, te lo diciamo prima di andare avanti.',
    receive: 'Ricevi:',
    steps: [
      {
        id: 'analysis',
        name: 'Analisi',
        text: 'Affianchiamo chi fa il lavoro oggi e contiamo pratiche, minuti ed errori.',
        outcome: 'la stima di costi e risparmi.',
      },
      {
        id: 'design',
        name: 'Progetto',
        text: 'Stabiliamo quali dati vede l’agente, che cosa può fare e quando deve chiedere.',
        outcome: 'regole e criteri di collaudo.',
      },
      {
        id: 'prototype',
        name: 'Prototipo',
        text: 'Lo proviamo su pratiche già chiuse, di cui conosci la risposta giusta.',
        outcome: 'i risultati, errori compresi.',
      },
      {
        id: 'integration',
        name: 'Integrazione',
        text: 'Lo colleghiamo ai tuoi programmi. All’inizio una persona approva ogni azione.',
        outcome: 'l’agente al lavoro e la formazione.',
      },
      {
        id: 'review',
        name: 'Controllo',
        text: 'Rivediamo i casi sbagliati e aggiorniamo le regole quando cambia il lavoro.',
        outcome: 'il confronto con la stima iniziale.',
      },
    ],
  },
  sectors: {
    title: 'Da dove partire, settore per settore',
    lead: 'Un buon primo processo si ripete ogni giorno, ha regole chiare e un risultato facile da controllare.',
    items: [
      {
        id: 'finance',
        name: 'Finanza',
        uses: [
          { id: 'reconcile-bank', text: 'Riconciliare estratti conto e fatture' },
          { id: 'check-due', text: 'Controllare che i fascicoli di adeguata verifica siano completi' },
          { id: 'flag-unusual', text: 'Segnalare i movimenti anomali' },
        ],
      },
      {
        id: 'healthcare',
        name: 'Sanità',
        uses: [
          { id: 'handle-bookings', text: 'Gestire prenotazioni, disdette e promemoria' },
          { id: 'sort-incoming', text: 'Smistare impegnative e documenti in arrivo' },
          { id: 'prepare-claims', text: 'Preparare le pratiche per fondi e assicurazioni' },
        ],
      },
      {
        id: 'retail',
        name: 'Commercio',
        uses: [
          { id: 'answer-questions', text: 'Rispondere su spedizioni, taglie e resi' },
          { id: 'write-translate', text: 'Scrivere e tradurre le schede prodotto' },
          { id: 'suggest-reorders', text: 'Proporre i riordini in base al venduto' },
        ],
      },
      {
        id: 'manufacturing',
        name: 'Manifattura',
        uses: [
          { id: 'turn-enquiries', text: 'Trasformare le richieste d’offerta in bozze di preventivo' },
          { id: 'search-manuals', text: 'Cercare in manuali e rapporti di manutenzione' },
          { id: 'group-non', text: 'Raggruppare le non conformità per causa' },
        ],
      },
    ],
  },
  roi: {
    title: 'Il ritorno si misura in ore e in euro',
    text: 'Prima di cominciare calcoliamo quanto ti costa oggi il processo. Dopo l’avvio rifacciamo lo stesso conto. Questi sono gli ordini di grandezza a cui puntiamo.',
    months: '{roiMonths} mesi',
    payback: 'per un ROI positivo',
    costs: 'di costi operativi in meno',
    productivity: 'di produttività del team in più',
    caveat: 'Stime indicative, riferite al processo automatizzato. Il risultato dipende da volumi e qualità dei dati.',
  },
  articles: { title: 'Da leggere sull’AI', all: 'Tutti gli articoli' },
  faq: {
    title: 'Le domande giuste da farci',
    items: [
      {
        id: 'where-company',
        question: 'Dove finiscono i dati della mia azienda?',
        answer:
          'Lo decidiamo nel progetto, prima di collegare qualsiasi cosa: quale modello usare, dove gira, quali dati riceve e per quanto li conserva. Per i dati più delicati valutiamo un modello installato sui tuoi sistemi.',
      },
      {
        id: 'agent-gets',
        question: 'E se l’agente sbaglia?',
        answer:
          'Può succedere, e il progetto ne tiene conto. Misuriamo gli errori sul prototipo, lasciamo a una persona le azioni che non si possono annullare e registriamo ogni passaggio, così si può capire che cosa è andato storto.',
      },
      {
        id: 'change-business',
        question: 'Devo cambiare gestionale?',
        answer:
          'Di norma no. Basta che il programma abbia delle API, un database accessibile o un modo per importare file. Lo verifichiamo durante l’analisi.',
      },
      {
        id: 'cost',
        question: 'Quanto costa?',
        answer:
          'Ci sono un costo di progetto e un costo di esercizio, che cresce con il numero di pratiche. L’offerta li indica separati, insieme ai tempi, così puoi confrontarli con quello che spendi oggi.',
      },
    ],
  },
  form: {
    title: 'Descrivi il lavoro da automatizzare',
    lead: 'Cinque domande, tutte facoltative: basta una stima.',
  },
  closing: {
    title: 'Qual è il lavoro che nessuno ha voglia di fare?',
    text: 'Raccontacelo in un quarto d’ora. Ti diciamo se serve un agente, o se basta qualcosa di più semplice.',
    write: 'Chiedi una valutazione',
  },
};
