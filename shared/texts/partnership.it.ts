export const partnershipIt = {
  head: {
    title: 'Partnership: la piattaforma del nostro SOC',
    description:
      'Il nostro SOC gestito poggia sulla piattaforma di sicurezza unificata di un partner: che cosa fa la piattaforma, che cosa facciamo noi e perché l’abbiamo scelta.',
  },
  hero: {
    title: 'Una grande piattaforma, un referente vicino.',
    lead: 'Il nostro SOC poggia sulla piattaforma di sicurezza unificata di {partner}. Noi la rivendiamo, la configuriamo per la tua azienda e ti rispondiamo in italiano.',
  },
  figures: {
    certified: 'Partnership certificata dal {partnerSince}',
    clients: 'clienti',
    endpoints: 'endpoint protetti',
    accuracy: 'accuratezza AI',
    monitoring: 'monitoraggio',
    source: 'Dati della {partnerPlatform}.',
  },
  benefits: {
    title: 'Che cosa ci guadagni, e chi fa che cosa',
    lead: 'La tecnologia ha bisogno di grandi numeri. Il servizio, di qualcuno che conosca la tua azienda.',
    platform: 'La piattaforma',
    us: 'Noi',
    items: [
      {
        id: 'quick-start',
        name: 'Parti in fretta',
        platform: 'Si attiva in meno di {deploymentMinutes} minuti, senza server da comprare.',
        us: 'Prepariamo l’installazione con il tuo tecnico e controlliamo che non manchi nessun dispositivo.',
      },
      {
        id: 'cover-night',
        name: 'Sei coperto anche di notte',
        platform: 'Sorveglia 24 ore su 24, 365 giorni l’anno, e blocca le minacce che riconosce.',
        us: 'Concordiamo con te che cosa si può isolare subito e chi va avvisato.',
      },
      {
        id: 'lessons-attacks',
        name: 'Impari dagli attacchi altrui',
        platform: 'Usa ciò che osserva su un cliente per proteggere tutti gli altri.',
        us: 'Ti diciamo quali novità riguardano i tuoi sistemi, e quali puoi ignorare.',
      },
      {
        id: 'single-supplier',
        name: 'Hai un solo fornitore',
        platform: 'Riunisce i moduli in un’unica console, con rapporti comuni.',
        us: 'Seguiamo contratto, licenze e assistenza: per ogni domanda scrivi a noi.',
      },
    ],
  },
  modules: {
    title: 'Otto moduli che si coprono a vicenda',
    lead: 'La piattaforma conta {modules} moduli. Con questi otto componiamo il tuo SOC: ciò che sfugge a uno può essere fermato dal successivo.',
    summaries: {
      dns: 'Blocca i siti pericolosi prima che si aprano.',
      edr: 'Riconosce i comportamenti sospetti su PC e server.',
      email: 'Filtra phishing, allegati infetti e falsi mittenti.',
      pam: 'Concede i diritti di amministratore solo quando servono.',
      patch: 'Tiene aggiornati sistemi operativi e programmi.',
      ransomware: 'Interrompe la cifratura non autorizzata dei file.',
      xdr: 'Collega i segnali di tutti i moduli in un solo quadro.',
      mxdr: 'Mette degli analisti davanti agli allarmi, a ogni ora.',
    },
  },
  reasons: {
    title: 'Perché abbiamo scelto questa piattaforma',
    items: [
      {
        id: 'modules-were',
        text: 'I moduli sono nati per lavorare insieme: un allarme sulla posta e uno sul PC diventano un solo incidente.',
      },
      { id: 'pay-per', text: 'Si paga per dispositivo, quindi il costo è proporzionato anche per chi ne ha dieci.' },
      {
        id: 'start-most',
        text: 'Puoi partire da ciò che è più urgente e aggiungere il resto senza cambiare prodotto.',
      },
      { id: 'protects-laptops', text: 'Protegge i portatili anche fuori dall’ufficio, a casa o dal cliente.' },
      { id: 'keeps-logs', text: 'Conserva registri e rapporti da mostrare a revisori, assicurazioni e committenti.' },
    ],
  },
  closing: {
    title: 'Vediamo se è adatta alla tua azienda.',
    text: 'Dicci quanti dispositivi hai e che cosa usi oggi. Ti spieghiamo che cosa sostituisce e che cosa conviene tenere.',
    write: 'Contattaci',
    soc: 'Vedi moduli e prezzi del SOC',
  },
};
