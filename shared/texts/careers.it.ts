export const careersIt = {
  head: {
    title: 'Lavora con noi',
    description: 'Posizioni aperte in cybersecurity e intelligenza artificiale, come selezioniamo e come candidarti.',
  },
  hero: {
    title: 'Difendi imprese che conosci per nome.',
    lead: 'Cerchiamo persone che sappiano trovare una falla o costruire un agente AI, e poi spiegarlo a chi dirige un’azienda di trenta persone.',
    positions: 'Vedi le posizioni aperte',
  },
  positions: 'Posizioni aperte',
  benefits: {
    title: 'Che cosa trovi qui',
    items: [
      {
        id: 'whole-job',
        name: 'Il lavoro intero',
        text: 'Segui un progetto dalla prima telefonata al rapporto finale, e parli con chi decide.',
      },
      {
        id: 'three-trades',
        name: 'Tre mestieri vicini',
        text: 'SOC, penetration test e AI stanno nello stesso gruppo: ne pratichi uno e impari dagli altri due.',
      },
      {
        id: 'continuous-learning',
        name: 'Formazione continua',
        text: 'Corsi, certificazioni e conferenze fanno parte del mestiere, perché gli attacchi cambiano.',
      },
      {
        id: 'clear-terms',
        name: 'Patti chiari',
        text: 'Ruolo, contratto e retribuzione li conosci prima del primo colloquio.',
      },
    ],
  },
  process: {
    title: 'La selezione, in quattro passi',
    steps: [
      {
        id: 'application',
        name: 'Candidatura',
        text: 'Invii il CV e, se vuoi, qualche riga su di te. Non serve creare un account.',
      },
      {
        id: 'first-interview',
        name: 'Primo colloquio',
        text: 'Ci racconti che cosa cerchi; noi ti raccontiamo il ruolo e i clienti.',
      },
      {
        id: 'technical-interview',
        name: 'Colloquio tecnico',
        text: 'Ragioniamo insieme su un caso concreto. Conta il metodo più della risposta.',
      },
      {
        id: 'offer',
        name: 'Proposta',
        text: 'La ricevi per iscritto, con inquadramento, retribuzione e data di inizio.',
      },
    ],
  },
  closing: {
    title: 'Il tuo ruolo non c’è ancora?',
    text: 'Mandaci una candidatura spontanea, oppure chiedici di avvisarti quando apriamo una posizione.',
    byMail: 'Candidati via email',
    alerts: 'Avvisami delle nuove posizioni',
  },
};
