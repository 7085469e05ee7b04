export const it = {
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
    issuedBy: (issuer: string): string => `Rilasciata da ${issuer}`,
    category: 'Ambito',
    level: 'Livello',
  },
  expertise: {
    title: 'Che cosa sappiamo fare',
    lead: 'Chi sa attaccare un sistema sa dove sorvegliarlo. Chi lo sorveglia sa quali permessi non dare a un agente AI.',
    areas: [
      {
        category: 'Sicurezza offensiva',
        skills: [
          'Test di reti e Active Directory',
          'Applicazioni web e API',
          'App iOS e Android',
          'Simulazioni di phishing',
        ],
      },
      {
        category: 'Difesa e SOC',
        skills: [
          'Analisi degli allarmi',
          'Ricerca delle minacce',
          'Risposta agli incidenti',
          'Gestione delle vulnerabilità',
        ],
      },
      {
        category: 'Governance',
        skills: ['Analisi del rischio', 'Controlli ISO/IEC 27001', 'Misure per GDPR e NIS2', 'Piani di continuità'],
      },
      {
        category: 'Intelligenza artificiale',
        skills: [
          'Agenti e automazioni',
          'Ricerca nei documenti',
          'Collaudo dei modelli',
          'Difesa dalla prompt injection',
        ],
      },
    ],
  },
  learning: {
    title: 'Formazione continua, perché un esame invecchia',
    entries: [
      {
        term: 'Corsi e laboratori',
        text: 'Proviamo tecniche e strumenti nuovi in ambienti di esercitazione, prima di usarli sui sistemi di un cliente.',
      },
      {
        term: 'Conferenze',
        text: 'Ascoltiamo chi fa ricerca e chi ha gestito incidenti veri, e riportiamo a casa ciò che serve a una piccola impresa.',
      },
      {
        term: 'Bollettini',
        text: 'Leggiamo gli avvisi del CSIRT Italia e dei produttori per capire quali vulnerabilità vengono sfruttate adesso.',
      },
      {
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
