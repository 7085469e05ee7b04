export const socIt = {
  head: {
    title: 'SOC gestito 24/7 per piccole e medie imprese',
    description:
      'Rilevamento e risposta agli attacchi, giorno e notte, su computer, server e posta. Otto moduli, un prezzo per endpoint: calcola il tuo in un minuto.',
  },
  hero: {
    title: 'Di guardia anche a ufficio chiuso.',
    lead: 'Il SOC gestito è il reparto di sicurezza che non devi assumere: sorveglia computer, server e posta e interviene 24/7/365. Costa {endpointPrice} l’anno per endpoint, più {activationPrice} di attivazione, IVA esclusa.',
    calculator: 'Calcola il prezzo',
    modules: 'Vedi gli otto moduli',
    office: 'Orario d’ufficio',
    watch: 'Turno del SOC',
  },
  platform: {
    title: 'Una sola piattaforma al posto di tanti prodotti',
    lead: 'Lavoriamo sulla piattaforma di sicurezza unificata di {partner}. La attiviamo e la configuriamo noi, e restiamo il tuo unico referente.',
    figures: { modules: 'moduli', accuracy: 'accuratezza dell’AI', deployment: 'per l’installazione' },
    source: 'Dati dichiarati dal produttore della piattaforma.',
    features: [
      {
        id: 'one-agent',
        name: 'Un agente, una console',
        text: 'Su ogni computer si installa un solo programma. Lo stato di tutta l’azienda si legge in una schermata.',
      },
      {
        id: 'ai-detection',
        name: 'Rilevamento con l’AI',
        text: 'Osserva come si comportano programmi e connessioni, e così può riconoscere anche minacce non ancora catalogate.',
      },
      {
        id: 'automatic-response',
        name: 'Risposta automatica',
        text: 'Un computer compromesso viene isolato dalla rete subito, senza aspettare che qualcuno legga l’allarme.',
      },
      {
        id: 'office-out',
        name: 'In sede e fuori',
        text: 'La protezione segue il portatile a casa, in treno e dal cliente. Non ci sono apparati da comprare.',
      },
      {
        id: 'everything-record',
        name: 'Tutto resta scritto',
        text: 'Allarmi, interventi e aggiornamenti finiscono in un registro da mostrare a clienti, revisori e assicurazione.',
      },
    ],
  },
  modules: {
    title: 'Otto moduli, uno per ogni lato esposto',
    lead: 'In una fortezza a stella ogni bastione copre quello accanto. Qui vale lo stesso: ciò che sfugge a un modulo incontra il successivo.',
    youGet: 'Che cosa ottieni',
    items: {
      dns: {
        what: 'Controlla ogni indirizzo che un computer cerca di raggiungere e blocca quelli di phishing e malware prima che la connessione parta.',
        result: 'Un clic su un link pericoloso porta a una pagina di avviso. Puoi bloccare anche domini a tua scelta.',
      },
      edr: {
        what: 'Osserva ciò che accade su computer e server, riconosce i comportamenti di un attacco e ferma il programma responsabile.',
        result: 'La macchina colpita viene isolata, e hai la ricostruzione di che cosa è successo e da dove è partito.',
      },
      email: {
        what: 'Esamina mittente, link e allegati di ogni messaggio. I file sospetti vengono aperti prima in un ambiente isolato, la sandbox.',
        result: 'Finte fatture e richieste di cambio IBAN vanno in quarantena, invece che in amministrazione.',
      },
      pam: {
        what: 'Toglie i diritti di amministratore permanenti e li concede su richiesta, per il tempo che serve a fare il lavoro.',
        result: 'Una password rubata apre meno porte, e sai chi ha fatto che cosa, fornitori esterni compresi.',
      },
      patch: {
        what: 'Censisce i programmi installati e distribuisce gli aggiornamenti di sicurezza negli orari che scegli tu.',
        result:
          'Le falle note si chiudono senza passare da ogni scrivania, con l’elenco di ciò che resta da aggiornare.',
      },
      ransomware: {
        what: 'Riconosce un programma che comincia a cifrare i file in massa e lo interrompe, anche se non è mai stato visto prima.',
        result: 'Meno file persi e meno giorni di fermo. Affianca il backup, non lo sostituisce.',
      },
      xdr: {
        what: 'Mette in relazione i segnali di posta, rete, utenti e computer, e li confronta con le tecniche del catalogo MITRE ATT&CK.',
        result: 'Un solo incidente, con la sua cronologia e la sua priorità, al posto di decine di allarmi sparsi.',
      },
      mxdr: {
        what: 'Gli analisti verificano gli allarmi a ogni ora, festivi compresi, scartano quelli falsi e contengono quelli veri.',
        result:
          'Ti cerchiamo quando c’è da decidere, e ti diciamo che cosa è già stato fatto e che cosa resta da fare.',
      },
    },
  },
  pricing: {
    title: 'Quanto costa per la tua azienda',
    lead: 'Il calcolatore dà subito il prezzo del servizio completo, senza chiederti dati. Con il configuratore scegli i moduli e ricevi un preventivo su misura.',
  },
  compliance: {
    title: 'Un aiuto concreto con norme e audit',
    lead: 'Nessun prodotto, da solo, rende conforme un’azienda. Il SOC ti dà alcune delle misure tecniche che queste norme chiedono, e i registri per documentarle.',
    standards: [
      {
        id: 'gdpr',
        name: 'GDPR',
        text: 'Misure di sicurezza, e i fatti che servono per valutare una violazione dei dati.',
      },
      { id: 'nis2', name: 'NIS2', text: 'Rilevamento e gestione degli incidenti, anche se te lo chiede un cliente.' },
      {
        id: 'iso-iec',
        name: 'ISO/IEC 27001',
        text: 'Evidenze su malware, vulnerabilità, accessi privilegiati e monitoraggio.',
      },
      { id: 'dora', name: 'DORA', text: 'Sorveglianza dei sistemi per chi opera nella finanza o ne è fornitore.' },
    ],
  },
  checks: {
    title: 'Non sai da dove partire?',
    lead: 'Due verifiche gratuite, senza iscrizione.',
    nis2: {
      title: 'La NIS2 riguarda la tua impresa?',
      text: 'In due minuti sai se rientri, e quali moduli aiutano con le misure richieste.',
      link: 'Fai la verifica NIS2',
    },
    mail: {
      title: 'Un estraneo può inviare email a tuo nome?',
      text: 'Scrivi il dominio: in pochi secondi sai se è protetto.',
      link: 'Verifica la tua posta',
    },
  },
  articles: { title: 'Da leggere sul SOC', all: 'Tutti gli articoli' },
  faq: {
    title: 'Domande frequenti',
    items: [
      {
        id: 'endpoint-count',
        question: 'Che cos’è un endpoint, e come li conto?',
        answer:
          'È ogni macchina su cui si installa l’agente: computer fissi, portatili e server. Un’azienda con 28 computer e 2 server ha 30 endpoint.',
      },
      {
        id: 'already-antivirus',
        question: 'Abbiamo già un antivirus. Non basta?',
        answer:
          'Un antivirus ferma i file dannosi che riconosce. Non vede chi entra con una password rubata, e se dà l’allarme di sabato notte nessuno lo legge. Il SOC aggiunge le altre difese e le persone che rispondono.',
      },
      {
        id: 'stop-work',
        question: 'Per l’attivazione dobbiamo fermare il lavoro?',
        answer:
          'No. Secondo il produttore l’installazione richiede meno di {deploymentMinutes} minuti, e si fa da remoto. Concordiamo con te da quali macchine partire e quando.',
      },
      {
        id: 'replace-technician',
        question: 'Sostituite il nostro tecnico informatico?',
        answer:
          'No, lavoriamo con chi già ti segue. Il tuo tecnico continua a occuparsi di sistemi e persone; noi della sorveglianza e della risposta agli attacchi.',
      },
      {
        id: 'soc-make',
        question: 'Con il SOC siamo al riparo da ogni attacco?',
        answer:
          'No, e nessuno può promettertelo. Il SOC riduce le vie d’ingresso e accorcia il tempo tra un’intrusione e la risposta. Backup provati e persone attente restano necessari.',
      },
    ],
  },
  closing: {
    title: 'Non sai da quali moduli partire?',
    text: 'Dicci quanti computer hai e come sono protetti oggi. In un quarto d’ora ti diciamo che cosa serve e che cosa può aspettare.',
    contact: 'Contattaci',
  },
};
