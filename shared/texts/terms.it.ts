export const termsIt = {
  head: {
    title: 'Termini di servizio',
    description:
      'Le condizioni d’uso del sito e dei servizi SOC, VAPT e AI: offerte, obblighi delle parti, recesso, responsabilità, restituzione dei dati e foro competente.',
  },
  summary:
    'Le regole per usare questo sito e per lavorare con noi. Dove un’offerta o un contratto firmato dice qualcosa di diverso, vale quello.',
  clauses: [
    {
      id: 'parties',
      title: 'Parti e ambito',
      body: `Il sito e i servizi sono forniti dal soggetto indicato qui sotto (il «Fornitore») a imprese, enti e professionisti che agiscono nell’esercizio della propria attività (il «Cliente»). Non sono rivolti ai consumatori.

- {companyFacts}

[Per le comunicazioni: {email}](mailto:{email})`,
    },
    {
      id: 'services',
      title: 'I servizi',
      body: `**SOC gestito** Rilevamento delle minacce e risposta, tramite la piattaforma di un partner che il Fornitore rivende. Si applicano anche le condizioni di licenza della piattaforma.
**VAPT** Vulnerability assessment e penetration test, sul perimetro e nel periodo concordati.
**Consulenza AI** Analisi, sviluppo e integrazione di agenti e automazioni su misura.

Contenuto, durata e livelli di servizio sono quelli descritti nell’offerta.`,
    },
    {
      id: 'site',
      title: 'Uso del sito e consulenza gratuita',
      body: `I contenuti del sito sono informativi. Le cifre del calcolatore e le stime di risparmio sono indicative e non costituiscono un’offerta al pubblico; i dati sulla piattaforma si riferiscono al partner.

La consulenza di 15 minuti è gratuita e non impegna nessuna delle parti. Si può spostare o disdire dal link personale fornito alla prenotazione.

È vietato inviare dati falsi o altrui senza titolo, caricare file dannosi, ostacolare il funzionamento del sito o tentare di accedere alle aree riservate.

[Per segnalare una vulnerabilità: {securityEmail}](mailto:{securityEmail})`,
    },
    {
      id: 'offers',
      title: 'Offerte, prezzi e pagamenti',
      body: `Un’offerta è valida fino alla fine del giorno di scadenza che riporta. Accettarla online esprime l’intenzione di procedere; il contratto si conclude con la sottoscrizione dell’offerta.

I prezzi sono in euro e, salvo diversa indicazione, al netto dell’IVA. Modalità e termini di pagamento sono indicati nell’offerta. In caso di ritardo sono dovuti gli interessi previsti dal D.Lgs. 231/2002.`,
    },
    {
      id: 'customer',
      title: 'Obblighi del Cliente',
      body: `- Fornire informazioni corrette, gli accessi necessari e un referente raggiungibile.
- Autorizzare per iscritto ogni test, e ottenere l’autorizzazione dei terzi che possiedono o gestiscono i sistemi coinvolti.
- Mantenere copie di sicurezza aggiornate e verificarle prima di un test.
- Informare il proprio personale e rispettare le norme sul lavoro, quando il servizio riguarda i suoi strumenti o comprende simulazioni.
- Far controllare da una persona i risultati dei sistemi di AI, prima di fondarvi decisioni rilevanti.`,
    },
    {
      id: 'confidentiality',
      title: 'Riservatezza e dati personali',
      body: `Ciascuna parte tiene riservate le informazioni non pubbliche dell’altra, comprese le vulnerabilità rilevate, e le usa solo per eseguire il contratto. L’obbligo prosegue dopo la fine del rapporto.

Quando tratta dati personali per conto del Cliente, il Fornitore è nominato responsabile del trattamento con un accordo ai sensi dell’articolo 28 del GDPR.

[Leggi l’informativa privacy](/privacy)`,
    },
    {
      id: 'property',
      title: 'Proprietà intellettuale',
      body: 'I dati del Cliente restano suoi. Pagato il corrispettivo, il Cliente può usare rapporti ed elaborati per la propria attività e mostrarli a consulenti, revisori e autorità. Metodi, strumenti e software preesistenti, come i contenuti del sito, restano dei rispettivi titolari.',
    },
    {
      id: 'liability',
      title: 'Limiti di responsabilità',
      body: `Il Fornitore opera con la diligenza professionale e assume un’obbligazione di mezzi. Nessun servizio può individuare ogni vulnerabilità, impedire ogni attacco o assicurare da solo la conformità a una norma. Un test descrive i sistemi com’erano quando è stato eseguito.

La responsabilità complessiva del Fornitore è limitata agli importi fatturati al Cliente e da questo pagati nei 12 mesi precedenti il fatto. Il limite non si applica in caso di dolo o colpa grave, né dove la legge non lo consente (art. 1229 c.c.).`,
    },
    {
      id: 'termination',
      title: 'Durata e recesso',
      body: 'Il contratto ha la durata indicata nell’offerta. Ciascuna parte può recedere con un preavviso scritto di 30 giorni. Restano dovuti i corrispettivi delle prestazioni eseguite fino alla data in cui il recesso ha effetto.',
    },
    {
      id: 'return',
      title: 'Restituzione dei dati',
      body: 'Entro 30 giorni dalla fine del contratto il Fornitore restituisce o distrugge, a scelta del Cliente, i dati e le credenziali ricevuti, salvo quanto la legge gli impone di conservare.',
    },
    {
      id: 'changes',
      title: 'Modifiche',
      body: 'Il Fornitore comunica ai Clienti le modifiche a questi termini con un preavviso di 30 giorni. Il Cliente che non intende accettarle può recedere, senza penali, prima che entrino in vigore.',
    },
    {
      id: 'law',
      title: 'Legge applicabile e foro',
      body: `Questi termini sono regolati dalla legge italiana. Per ogni controversia è competente in via esclusiva il Foro di Milano.

Le clausole su limiti di responsabilità, recesso, modifiche e foro sono sottoposte al Cliente per la specifica approvazione scritta prevista dagli articoli 1341 e 1342 del codice civile.`,
    },
  ],
};
