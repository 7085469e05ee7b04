export const privacyIt = {
  head: {
    title: 'Informativa privacy',
    description:
      'Quali dati personali trattiamo quando ci scrivi, prenoti una consulenza o ti candidi, per quanto li conserviamo e come esercitare i tuoi diritti.',
  },
  summary:
    'Usiamo i tuoi dati per rispondere a ciò che ci chiedi. Non li vendiamo, non ti mandiamo pubblicità e misuriamo la tua visita solo se acconsenti.',
  clauses: [
    {
      id: 'controller',
      title: 'Titolare del trattamento',
      body: `Questa informativa è resa ai sensi degli articoli 13 e 14 del Regolamento (UE) 2016/679 (GDPR) a chi visita il sito, ci contatta o si candida. Il titolare del trattamento è:

- {companyFacts}

[Per ogni domanda sui tuoi dati: {privacyEmail}](mailto:{privacyEmail})`,
    },
    {
      id: 'data',
      title: 'Quali dati trattiamo',
      body: `**Contatti e preventivi** Nome, cognome, email, lingua e servizio di interesse; se li indichi, telefono, azienda e messaggio. Per il SOC, anche numero di endpoint, moduli ed esigenze; per VAPT e AI, le risposte alle domande del modulo. Se scrivi da una pagina di campagna, anche il suo titolo.
**Appuntamenti** Gli stessi recapiti, data e ora, le tue note ed eventuali spostamenti o disdette.
**Verifiche NIS2 ed email** Non conserviamo le risposte né il dominio che verifichi. Se poi ci scrivi o prenoti, il modulo ti propone di allegarli con l’esito: li teniamo allora insieme alla richiesta. Puoi sempre escluderli.
**Offerte e contratti** I dati dell’intestatario, il contenuto dell’offerta, la tua risposta, la sua data e la copia firmata. I dati di fatturazione della tua azienda, e chi ce l’ha segnalata. Lo stato della trattativa, e durata, importi e rinnovi del contratto.
**Candidature** Recapiti, posizione, esperienza, lettera di presentazione, curriculum, i pareri di chi lo legge e gli orari dei colloqui. Il testo del curriculum è estratto sul nostro server per poterlo cercare; nessun software assegna punteggi o stila graduatorie. Non inserire dati sulla salute o altri dati particolari, se non servono alla selezione.
**Storia del rapporto** Le email che ci scambiamo dalla tua prima richiesta o candidatura in poi, con i loro allegati, gli altri indirizzi da cui ci scrivi, lo stato delle richieste e le nostre note interne. Possiamo registrare anche i recapiti che ci hai dato al telefono, di persona o in rapporti precedenti.
**Statistiche, con il consenso** Identificativi casuali, pagine viste, tempo di lettura, passi compiuti nei moduli, sito o campagna di provenienza, tipo di dispositivo, browser e, se disponibile, paese. Se poi invii una richiesta, la colleghiamo alla visita.
**Verifica dell’email** Il dominio che scrivi è cercato nel DNS pubblico, tramite il resolver del nostro server. Lo conserviamo solo se lo invii con una richiesta.
**Dati tecnici** L’indirizzo IP serve a consegnarti le pagine e a limitare gli abusi. Nel nostro archivio non entra in chiaro: ne conserviamo solo un’impronta crittografica.

I campi obbligatori dei moduli sono necessari per risponderti: senza, la richiesta non può essere inviata. Tutti gli altri sono facoltativi.`,
    },
    {
      id: 'purposes',
      title: 'Finalità e basi giuridiche',
      body: `**Risponderti** Gestire richieste, appuntamenti e offerte, ed eseguire il contratto: misure precontrattuali e contratto (art. 6.1.b GDPR). Se scrivi per conto di un’azienda, il nostro legittimo interesse a trattare con essa (art. 6.1.f).
**Valutare le candidature** Misure precontrattuali adottate su tua richiesta (art. 6.1.b GDPR). Per il curriculum non serve il consenso (art. 111-bis del D.Lgs. 196/2003).
**Misurare le visite** Capire quali pagine e campagne sono utili: il tuo consenso (art. 6.1.a GDPR), che puoi revocare quando vuoi.
**Proteggere il sito** Fermare spam e abusi, conservare copie di sicurezza e difendere i nostri diritti: legittimo interesse (art. 6.1.f GDPR).
**Rispettare la legge** Adempiere agli obblighi contabili e fiscali, e documentare i consensi e le risposte alle richieste sui dati (art. 6.1.c GDPR).

Non facciamo profilazione e non prendiamo decisioni unicamente automatizzate che abbiano effetti giuridici su di te. Un filtro può segnare una richiesta come spam: resta recuperabile da una persona.`,
    },
    {
      id: 'mail',
      title: 'Email e link personali',
      body: `Ti scriviamo solo a proposito di ciò che hai chiesto: risposte, ricevute, conferme con invito per il calendario, promemoria, offerte ed esiti della selezione. Le email non contengono pixel di tracciamento e non misuriamo aperture o clic.

Per ogni appuntamento, colloquio e offerta ricevi un link personale. Aprirlo non cambia nulla, ma chi lo possiede può vedere, spostare o disdire l’appuntamento, oppure leggere l’offerta, rispondere e caricarne la copia firmata. Inoltralo solo a persone di cui ti fidi.`,
    },
    {
      id: 'recipients',
      title: 'Chi riceve i dati',
      body: `I dati non sono venduti né diffusi: pubblichiamo il tuo nome o le tue parole solo con il tuo permesso. Oltre alle persone che abbiamo autorizzato, possono riceverli, per quanto serve:

- i fornitori di hosting, posta elettronica, calendario, videochiamate, chat di lavoro e automazione, come responsabili del trattamento;
- il fornitore della piattaforma di sicurezza, se attivi il servizio SOC;
- i nostri consulenti contabili, del lavoro e legali;
- le autorità, quando la legge lo impone.

Le statistiche sono raccolte dal sito stesso, senza servizi di terzi. Se un fornitore tratta dati fuori dallo Spazio economico europeo, il trasferimento si basa su una decisione di adeguatezza o sulle clausole contrattuali tipo della Commissione europea. Puoi chiederci l’elenco dei fornitori e una copia delle garanzie.`,
    },
    {
      id: 'retention',
      title: 'Per quanto li conserviamo',
      body: `**Contatti, preventivi e appuntamenti** {leadRetention} dall’ultima attività, insieme a note, email e offerte non accettate. Se hai un contratto con noi, almeno finché è in corso o in attesa di rinnovo.
**Candidature** {applicationRetention}, curriculum compreso.
**Singole visite** {visitRetention}. Poi restano i totali giornalieri, che non identificano nessuno. Di una visita che ha portato a una richiesta resta un riepilogo, collegato a essa finché la conserviamo.
**Richieste segnate come spam** {spamRetention}.
**Offerte accettate e contratti** Per la durata del rapporto e per il tempo richiesto dagli obblighi di legge e dalla tutela dei nostri diritti, di regola dieci anni, con le copie firmate.
**Richieste sui tuoi dati** Senza scadenza, ne restano tipo, date ed esito, con un’impronta crittografica al posto del tuo indirizzo. Provano che abbiamo risposto, ed evitano che le email cancellate rientrino in archivio.

Un dato cancellato può restare nelle copie di sicurezza fino alla loro sostituzione, di norma entro 30 giorni. Le copie affidate a un fornitore di archiviazione sono cifrate, e il fornitore non può leggerle.`,
    },
    {
      id: 'rights',
      title: 'I tuoi diritti',
      body: `In base agli articoli 7 e da 15 a 22 del GDPR puoi, gratuitamente:

- sapere quali dati abbiamo e riceverne una copia, note interne comprese, anche in un formato leggibile da un programma;
- farli correggere o completare;
- farli cancellare, tranne quelli che dobbiamo conservare, come le offerte accettate;
- chiedere la limitazione del trattamento, o opporti a quello basato sul legittimo interesse;
- revocare il consenso, senza effetto su ciò che è avvenuto prima.

Rispondiamo entro 30 giorni, e comunque entro un mese. Scrivici dall’indirizzo che hai usato sul sito; in caso di dubbio potremmo chiederti di confermare la tua identità.

[Scrivi a {privacyEmail}](mailto:{privacyEmail})

Se ritieni che il trattamento violi la legge, puoi rivolgerti al giudice o proporre reclamo all’autorità di controllo.

[Garante per la protezione dei dati personali](https://www.garanteprivacy.it)`,
    },
    {
      id: 'cookies',
      title: 'Cookie',
      body: `Finché non scegli, il sito usa solo strumenti tecnici. Registriamo ogni consenso alle statistiche e ogni revoca sotto un identificativo casuale, per poterli dimostrare.

[Leggi la cookie policy e cambia le tue scelte](/cookie-policy)`,
    },
    {
      id: 'changes',
      title: 'Modifiche',
      body: 'La versione in vigore è quella pubblicata in questa pagina. Prima di usare i tuoi dati per una finalità nuova te ne informiamo e, se serve, chiediamo il tuo consenso.',
    },
  ],
};
