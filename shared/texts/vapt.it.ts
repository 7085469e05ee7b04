export const vaptIt = {
  head: {
    title: 'Vulnerability assessment e penetration test (VAPT)',
    description:
      'Mettiamo alla prova rete, applicazioni web, app mobili e persone, con la tua autorizzazione. Ricevi un rapporto con le prove e le correzioni in ordine di urgenza.',
  },
  hero: {
    title: 'Scopri da dove si entra, prima che lo scopra un altro.',
    lead: 'Il vulnerability assessment elenca i punti deboli. Il penetration test verifica quali si possono sfruttare davvero. Alla fine sai che cosa correggere, e in che ordine.',
    request: 'Richiedi un test',
    process: 'Vedi le cinque fasi',
  },
  services: {
    title: 'Quattro strade per entrare in un’azienda',
    lead: 'Puoi provarne una sola o combinarle. Se è il tuo primo test, di solito conviene partire da ciò che è esposto su Internet.',
    items: [
      {
        id: 'network-infrastructure',
        name: 'Rete e infrastruttura',
        question: 'Da un solo PC infetto, fin dove si arriva?',
        text: 'Proviamo la rete da fuori, come uno sconosciuto, e da dentro, come chi ha rubato la password di un dipendente.',
        checks: [
          { id: 'firewalls-vpns', text: 'Firewall, VPN e servizi esposti su Internet' },
          { id: 'active-directory', text: 'Active Directory, permessi e password' },
          { id: 'wi-fi', text: 'Wi-Fi e separazione tra uffici, ospiti e produzione' },
        ],
        request: 'Richiedi il test di rete',
        message: 'Vorrei un preventivo per un test di rete e infrastruttura.',
      },
      {
        id: 'web-applications',
        name: 'Applicazioni web e API',
        question: 'Un cliente può vedere i dati di un altro?',
        text: 'Usiamo portali, e-commerce e gestionali con ogni ruolo previsto, e poi nei modi che nessuno aveva previsto.',
        checks: [
          { id: 'sign-sessions', text: 'Accesso, sessioni e recupero della password' },
          { id: 'injection-file', text: 'Injection, caricamento di file e controlli sui permessi' },
          { id: 'logic-orders', text: 'Logica di ordini, sconti e pagamenti' },
        ],
        request: 'Richiedi il test web',
        message: 'Vorrei un preventivo per il test di un’applicazione web.',
      },
      {
        id: 'mobile-apps',
        name: 'App mobili',
        question: 'Che cosa resta su un telefono smarrito?',
        text: 'Smontiamo la tua app per iOS o Android e osserviamo che cosa salva, che cosa trasmette e di chi si fida.',
        checks: [
          { id: 'data-credentials', text: 'Dati e credenziali salvati sul dispositivo' },
          { id: 'encryption-transit', text: 'Cifratura del traffico e chiamate al server' },
          { id: 'keys-secrets', text: 'Chiavi e segreti dimenticati nel codice' },
        ],
        request: 'Richiedi il test mobile',
        message: 'Vorrei un preventivo per il test di un’app mobile.',
      },
      {
        id: 'social-engineering',
        name: 'Ingegneria sociale',
        question: 'Chi si accorge di un falso cambio di IBAN?',
        text: 'Simuliamo i raggiri che arrivano in amministrazione. I risultati sono aggregati: servono a formare le persone, non a cercare colpevoli.',
        checks: [
          { id: 'phishing-emails', text: 'Email di phishing scritte per la tua azienda' },
          { id: 'calls-fake', text: 'Telefonate di finti fornitori o tecnici' },
          { id: 'long-takes', text: 'Tempo che passa prima della prima segnalazione' },
        ],
        request: 'Richiedi la simulazione',
        message: 'Vorrei un preventivo per una simulazione di ingegneria sociale.',
      },
    ],
  },
  process: {
    title: 'Cinque fasi, nessuna sorpresa',
    lead: 'Sai sempre che cosa stiamo provando e quando. Una tua telefonata basta a fermare il test.',
    receive: 'Ricevi:',
    steps: [
      {
        id: 'planning',
        name: 'Pianificazione',
        text: 'Decidiamo insieme quali sistemi provare, quali non toccare, in che orari lavorare e chi chiamare se qualcosa non va.',
        outcome: 'perimetro, calendario e autorizzazione da firmare.',
      },
      {
        id: 'discovery',
        name: 'Ricognizione',
        text: 'Raccogliamo quello che vedrebbe un attaccante: domini, indirizzi, servizi aperti, credenziali già finite in rete.',
        outcome: 'l’elenco di ciò che esponi, comprese le cose dimenticate.',
      },
      {
        id: 'assessment',
        name: 'Valutazione',
        text: 'Cerchiamo le vulnerabilità con scansioni e prove manuali, e scartiamo a uno a uno i falsi allarmi.',
        outcome: 'un avviso immediato, se troviamo qualcosa di critico.',
      },
      {
        id: 'exploitation',
        name: 'Attacco controllato',
        text: 'Sfruttiamo i punti deboli, entro i limiti concordati, per capire a quali dati portano. Ci fermiamo appena abbiamo la prova.',
        outcome: 'il percorso seguito, passo per passo, con le evidenze.',
      },
      {
        id: 'reporting',
        name: 'Rapporto',
        text: 'Ordiniamo i problemi per rischio e li spieghiamo in una riunione, a te e a chi dovrà correggerli.',
        outcome: 'una sintesi per la direzione e le schede per i tecnici.',
      },
    ],
  },
  finding: {
    severity: 'Gravità alta',
    title: 'Cambiando un numero nell’indirizzo si aprono le fatture di altri clienti',
    entries: [
      { id: 'where', term: 'Dove', text: 'Area clienti, pagina di download delle fatture.' },
      {
        id: 'risk',
        term: 'Che cosa rischi',
        text: 'Chiunque abbia un account può leggere nomi, indirizzi e prezzi riservati.',
      },
      {
        id: 'fix',
        term: 'Come si corregge',
        text: 'A ogni richiesta, il server deve controllare che la fattura appartenga a chi la chiede.',
      },
      { id: 'when', term: 'Quando', text: 'Subito. È un intervento piccolo, per chi sviluppa il portale.' },
    ],
    caption: 'Così si legge una scheda del rapporto. Il caso è un esempio di fantasia.',
  },
  method: {
    title: 'Metodi pubblici, risultati che puoi far verificare',
    lead: 'Seguiamo metodologie che chiunque può consultare: un revisore o un altro fornitore può ripercorrere ogni prova.',
    frameworks: [
      {
        id: 'owasp-wstg',
        term: 'OWASP WSTG e MASTG',
        text: 'Le guide ai controlli su applicazioni web, API e app mobili.',
      },
      { id: 'ptes', term: 'PTES', text: 'L’ordine del lavoro, dagli accordi iniziali al rapporto.' },
      {
        id: 'nist-sp',
        term: 'NIST SP 800-115',
        text: 'Come pianificare e condurre le verifiche tecniche su reti e sistemi.',
      },
      { id: 'mitre-att', term: 'MITRE ATT&CK', text: 'Il catalogo delle tecniche osservate negli attacchi reali.' },
      { id: 'cvss', term: 'CVSS', text: 'La scala da 0 a 10 con cui misuriamo la gravità di ogni vulnerabilità.' },
    ],
    tools: [
      {
        id: 'standard-tools',
        title: 'Strumenti standard',
        text: 'Quelli del mestiere, noti anche a chi gestisce i tuoi sistemi.',
        items: [
          { id: 'nmap-map', text: 'Nmap, per censire macchine e servizi' },
          { id: 'nessus-openvas', text: 'Nessus e OpenVAS, per le vulnerabilità note' },
          { id: 'burp-suite', text: 'Burp Suite e ZAP, per web e API' },
          { id: 'metasploit-bloodhound', text: 'Metasploit e BloodHound, per i percorsi di attacco' },
          { id: 'mobsf-frida', text: 'MobSF e Frida, per le app mobili' },
        ],
      },
      {
        id: 'ai-tools',
        title: 'Strumenti AI',
        text: 'Sbrigano il lavoro ripetitivo. Ogni risultato lo conferma un analista.',
        items: [
          { id: 'correlating-results', text: 'Correlazione dei risultati di più scansioni' },
          { id: 'assisted-review', text: 'Lettura assistita di codice e configurazioni' },
          { id: 'generating-test', text: 'Generazione di casi di prova per le API' },
          { id: 'finding-chains', text: 'Ricerca di catene tra vulnerabilità minori' },
          { id: 'phishing-scenarios', text: 'Scenari di phishing adatti al tuo settore' },
        ],
      },
    ],
  },
  articles: { title: 'Da leggere sui test di sicurezza', all: 'Tutti gli articoli' },
  faq: {
    title: 'Prima di chiedere un test',
    items: [
      {
        id: 'cost-long',
        question: 'Quanto costa e quanto dura?',
        answer:
          'Dipende dal perimetro: quanti indirizzi, quante applicazioni, quanti ruoli utente. Lo definiamo in una prima chiamata gratuita; poi ricevi un’offerta scritta con prezzo e durata, prima di qualsiasi impegno.',
      },
      {
        id: 'could-test',
        question: 'Il test può fermare il lavoro in azienda?',
        answer:
          'Un rischio minimo esiste, ed è per questo che si pianifica. Escludiamo le prove distruttive, concordiamo gli orari e, per i sistemi delicati, lavoriamo su una copia. Prima di iniziare ti chiediamo di controllare i backup.',
      },
      {
        id: 'need-vulnerability',
        question: 'Mi serve un vulnerability assessment o un penetration test?',
        answer:
          'Se non hai mai fatto verifiche, parti dall’assessment: copre molti sistemi in poco tempo. Il penetration test va a fondo su pochi obiettivi, ed è la scelta giusta prima di pubblicare un’applicazione o quando te lo chiede un cliente.',
      },
      {
        id: 'test-make',
        question: 'Dopo il test sono in regola con NIS2 e GDPR?',
        answer:
          'Un test da solo non rende conformi. Il rapporto documenta però che verifichi l’efficacia delle misure di sicurezza, come chiedono l’articolo 32 del GDPR e la direttiva NIS2.',
      },
      {
        id: 'supplier-runs',
        question: 'I miei sistemi sono gestiti da un fornitore. Si può fare lo stesso?',
        answer:
          'Sì, se anche il fornitore è d’accordo. Proviamo solo sistemi per i quali abbiamo l’autorizzazione scritta di chi ne può disporre, e ti aiutiamo a chiederla.',
      },
    ],
  },
  form: {
    title: 'Descrivi il test che ti serve',
    lead: 'Cinque domande, tutte facoltative: salta quelle a cui non sai rispondere.',
  },
  closing: {
    title: 'Dicci che cosa vuoi mettere alla prova.',
    text: 'In un quarto d’ora abbozziamo il perimetro. Poi ricevi un’offerta scritta, con prezzo e calendario.',
    write: 'Chiedi un preventivo',
  },
};
