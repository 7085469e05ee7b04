export const aboutIt = {
  head: {
    title: 'Chi siamo',
    description:
      'Una società di consulenza in sicurezza informatica e intelligenza artificiale per le piccole e medie imprese italiane: missione, valori e tappe.',
  },
  hero: {
    title: 'Lavoriamo per le imprese che non hanno un reparto sicurezza.',
    lead: 'In un’azienda di trenta persone, dell’informatica si occupa spesso chi ha già un altro lavoro. Siamo al suo fianco: sorvegliamo i sistemi, li mettiamo alla prova e automatizziamo ciò che ruba tempo.',
  },
  mission: {
    title: 'La nostra missione: non lasciare angoli ciechi',
    paragraphs: [
      {
        id: 'around-1500',
        text: 'Tra Quattro e Cinquecento gli ingegneri italiani capirono che alzare le mura non bastava più. Le ridisegnarono a stella, in modo che ogni tratto fosse visibile da un altro.',
      },
      {
        id: 'same-goes',
        text: 'Per un’impresa vale lo stesso. Un antivirus più costoso serve a poco, se nessuno guarda la posta, gli accessi o il server rimasto senza aggiornamenti. Conta che le difese si coprano a vicenda, e che qualcuno sia di guardia.',
      },
      {
        id: 'want-bring',
        text: 'Vogliamo portare questo modo di difendersi alle piccole e medie imprese italiane, con costi che si conoscono prima e spiegazioni che si capiscono senza un tecnico accanto.',
      },
    ],
    caption: 'Le linee di vista: ogni bastione sorveglia i due vicini.',
  },
  team: { title: 'Le persone', lead: 'Chi risponde quando chiami, e chi firma i rapporti che ricevi.' },
  values: {
    title: 'Quattro valori, e come puoi verificarli',
    items: [
      {
        id: 'security',
        name: 'Sicurezza',
        belief: 'Chi ci affida le chiavi deve poter contare sul modo in cui le teniamo.',
        practice:
          'Chiediamo solo gli accessi che servono, per il tempo che serve. Anche questo sito fa la sua parte: non carica nulla da terzi e non misura la tua visita senza permesso.',
      },
      {
        id: 'precision',
        name: 'Precisione',
        belief: 'Un allarme vago fa perdere tempo quanto un allarme falso.',
        practice:
          'Ogni segnalazione dice che cosa abbiamo visto, dove, quanto è grave e che cosa fare. Quando un numero è una stima, lo scriviamo.',
      },
      {
        id: 'partnership',
        name: 'Partnership',
        belief: 'Il tuo tecnico di fiducia conosce l’azienda meglio di noi.',
        practice:
          'Lavoriamo con lui, non al suo posto. Rapporti e documentazione restano a te, anche se un giorno scegli un altro fornitore.',
      },
      {
        id: 'excellence',
        name: 'Eccellenza',
        belief: 'Gli attacchi cambiano, e quello che sappiamo invecchia.',
        practice:
          'Studiamo, ci facciamo esaminare da enti indipendenti e seguiamo metodi pubblici. Se un lavoro non è il nostro mestiere, te lo diciamo subito.',
      },
    ],
  },
  timeline: {
    title: 'Le tappe, fatte e da fare',
    lead: 'Da dove siamo partiti e dove vogliamo arrivare. Le date future sono obiettivi.',
  },
  closing: {
    title: 'Comincia da chi fa la guardia.',
    text: 'Il SOC gestito ha un prezzo di listino: inserisci il numero di dispositivi e vedi subito quanto costa.',
    soc: 'Scopri il SOC gestito',
    write: 'Scrivici',
  },
};
