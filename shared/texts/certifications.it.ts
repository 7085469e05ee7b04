export const certificationsIt = {
  head: {
    title: 'Certificazioni e competenze del team',
    description:
      'Le certificazioni del team in sicurezza informatica e intelligenza artificiale, con l’ente che le rilascia, le aree di competenza e il modo in cui ci aggiorniamo.',
  },
  hero: {
    title: 'Competenze che qualcun altro ha messo alla prova.',
    lead: 'Dall’esterno è difficile giudicare un consulente di sicurezza. Un esame indipendente è un buon inizio: qui trovi che cosa attesta ogni sigla e chi la rilascia.',
    certifications: 'certificazioni',
    training: 'ore di formazione l’anno',
    conferences: 'conferenze l’anno',
    updates: 'aggiornamenti seguiti',
  },
  heroWithoutList: {
    title: 'Le competenze del team.',
    lead: 'Dall’esterno è difficile giudicare un consulente di sicurezza. Qui trovi che cosa sappiamo fare e come ci teniamo aggiornati.',
  },
  register: {
    title: 'Le certificazioni del team',
    verify: 'Verifica',
    issuedBy: 'Rilasciata da',
    category: 'Ambito',
    level: 'Livello',
  },
  expertise: {
    title: 'Che cosa sappiamo fare',
    lead: 'Chi sa attaccare un sistema sa dove sorvegliarlo. Chi lo sorveglia sa quali permessi non dare a un agente AI.',
    areas: [
      {
        id: 'offensive-security',
        category: 'Sicurezza offensiva',
        skills: [
          { id: 'networks-active', text: 'Test di reti e Active Directory' },
          { id: 'web-applications', text: 'Applicazioni web e API' },
          { id: 'ios-android', text: 'App iOS e Android' },
          { id: 'phishing-simulations', text: 'Simulazioni di phishing' },
        ],
      },
      {
        id: 'defence-soc',
        category: 'Difesa e SOC',
        skills: [
          { id: 'alert-analysis', text: 'Analisi degli allarmi' },
          { id: 'threat-hunting', text: 'Ricerca delle minacce' },
          { id: 'incident-response', text: 'Risposta agli incidenti' },
          { id: 'vulnerability-management', text: 'Gestione delle vulnerabilità' },
        ],
      },
      {
        id: 'governance',
        category: 'Governance',
        skills: [
          { id: 'risk-analysis', text: 'Analisi del rischio' },
          { id: 'iso-iec', text: 'Controlli ISO/IEC 27001' },
          { id: 'measures-gdpr', text: 'Misure per GDPR e NIS2' },
          { id: 'continuity-plans', text: 'Piani di continuità' },
        ],
      },
      {
        id: 'artificial-intelligence',
        category: 'Intelligenza artificiale',
        skills: [
          { id: 'agents-automation', text: 'Agenti e automazioni' },
          { id: 'document-search', text: 'Ricerca nei documenti' },
          { id: 'model-evaluation', text: 'Collaudo dei modelli' },
          { id: 'prompt-injection', text: 'Difesa dalla prompt injection' },
        ],
      },
    ],
  },
  learning: {
    title: 'Formazione continua, perché un esame invecchia',
    entries: [
      {
        id: 'courses-labs',
        term: 'Corsi e laboratori',
        text: 'Proviamo tecniche e strumenti nuovi in ambienti di esercitazione, prima di usarli sui sistemi di un cliente.',
      },
      {
        id: 'conferences',
        term: 'Conferenze',
        text: 'Ascoltiamo chi fa ricerca e chi ha gestito incidenti veri, e riportiamo a casa ciò che serve a una piccola impresa.',
      },
      {
        id: 'advisories',
        term: 'Bollettini',
        text: 'Leggiamo gli avvisi del CSIRT Italia e dei produttori per capire quali vulnerabilità vengono sfruttate adesso.',
      },
      {
        id: 'renewals',
        term: 'Rinnovi',
        text: 'Molte certificazioni scadono. Mantenerle richiede crediti formativi o un nuovo esame.',
      },
    ],
  },
  closing: {
    title: 'Chiedici chi seguirà il tuo progetto.',
    text: 'Se una gara o un cliente richiede una certificazione precisa, scrivici quale: ti diciamo subito se l’abbiamo.',
    write: 'Contattaci',
    about: 'Scopri chi siamo',
  },
};
