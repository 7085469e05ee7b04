import type { Wording } from './wording';

const LATER = 'Quando i rapporti mostrano che tutta la posta vera passa';
const raise = (tag: string): string =>
  `Per ora osserva soltanto: quando i rapporti mostrano che tutta la posta vera passa, porta ${tag} a quarantine e poi a reject.`;
const RESTART =
  'Se riparti da p=none, crea la casella indicata in rua e alza p quando i rapporti mostrano che tutta la posta vera passa.';
const SPF_FAILS = 'Il controllo può fallire anche per la tua posta vera, che rischia lo spam.';

const findings: Wording = {
  'domain-not-found': ({ name }) => ({
    title: 'Il dominio non esiste',
    meaning: `Nel DNS non risulta ${name}. Se è scritto giusto, la registrazione potrebbe essere scaduta.`,
  }),
  'lookup-failed': ({ name }) => ({
    title: 'Non siamo riusciti a leggerlo',
    meaning: `La ricerca di ${name} nel DNS non è riuscita. Non vuol dire che il record manchi: riprova tra qualche minuto.`,
  }),

  'dmarc-reject': ({ name }) => ({
    title: 'I messaggi falsi vanno respinti',
    meaning: `La regola di ${name} chiede a chi riceve di rifiutare i messaggi che usano il tuo indirizzo senza permesso. È la scelta più forte.`,
  }),
  'dmarc-quarantine': ({ name }) => ({
    title: 'I messaggi falsi vanno nello spam',
    meaning: `La regola di ${name} chiede a chi riceve di mettere da parte i messaggi falsi. Restano leggibili nello spam: il passo successivo è farli respingere.`,
  }),
  'dmarc-inherited': ({ name }) => ({
    title: 'Vale la regola del dominio superiore',
    meaning: `Questo nome non ha una regola sua e segue quella di ${name}. Le modifiche vanno fatte lì.`,
  }),
  'dmarc-missing': ({ address }) => ({
    title: 'Manca la regola contro i messaggi falsi',
    meaning:
      'Il dominio non dice a chi riceve che cosa fare di un messaggio falso. Una finta fattura con il tuo indirizzo può arrivare ai tuoi clienti.',
    step: `Crea la casella ${address} e pubblica questo record. ${raise('p')}`,
  }),
  'dmarc-multiple': ({ name, count }) => ({
    title: 'Più regole si annullano a vicenda',
    meaning: `Per ${name} ci sono ${count} regole. Chi riceve ne vuole una sola, e le ignora tutte.`,
    step: `Lascia un solo record in _dmarc.${name}. ${RESTART}`,
  }),
  'dmarc-invalid': ({ name }) => ({
    title: 'La regola contro i falsi è scritta male',
    meaning: `La regola di ${name} contiene un errore, quindi chi riceve non ne ricava nessun ordine di fermare i falsi.`,
    step: `Correggi il record: deve cominciare con v=DMARC1, e p deve valere none, quarantine o reject. ${RESTART}`,
  }),
  'dmarc-none': () => ({
    title: 'La regola osserva, ma non ferma niente',
    meaning:
      'La regola chiede i rapporti, ma anche di trattare i messaggi falsi come gli altri. È il primo passo giusto: manca il secondo.',
    step: `${LATER}, sostituisci il record con questo.`,
  }),
  'dmarc-none-unwatched': ({ address, term }) => ({
    title: 'La regola c’è, ma non fa niente',
    meaning: 'La regola chiede di trattare i messaggi falsi come gli altri, e non ti fa nemmeno sapere che esistono.',
    step: `Crea la casella ${address} e sostituisci il record con questo. ${raise(term)}`,
  }),
  'dmarc-testing': () => ({
    title: 'La regola è ancora in prova',
    meaning: 'Chiede di respingere i falsi, ma è segnata come prova: finiscono soltanto nello spam.',
    step: `${LATER}, togli t=y.`,
  }),
  'dmarc-testing-none': () => ({
    title: 'La regola è in prova e non ferma niente',
    meaning: 'Chiede di mettere i falsi nello spam, ma è segnata come prova: possono essere consegnati lo stesso.',
    step: `${LATER}, togli t=y.`,
  }),
  'dmarc-partial': ({ percent }) => ({
    title: 'La regola vale solo per parte della posta',
    meaning: `Si applica per intero solo al ${percent}% dei messaggi falsi. Gli altri sono trattati con più indulgenza.`,
    step: `${LATER}, togli pct.`,
  }),
  'dmarc-subdomains-open': ({ name }) => ({
    title: 'I sottodomini restano scoperti',
    meaning: `La regola non ferma chi scrive da un nome come fatture.${name}, che a un cliente sembra altrettanto tuo.`,
    step: 'Controlla che la posta vera dei sottodomini passi, poi togli sp=none e np=none.',
  }),

  'spf-strict': ({ count }) => ({
    title: 'I mittenti sono elencati, gli altri esclusi',
    meaning: `Il dominio dice quali server possono spedire per te, ed esclude gli altri. Ricerche DNS usate: ${count} su 10.`,
  }),
  'spf-soft': ({ count }) => ({
    title: 'I mittenti sono elencati, gli altri sospetti',
    meaning: `Il dominio dice quali server possono spedire per te, e segna gli altri come sospetti: basta, se la regola DMARC ferma i falsi. Ricerche DNS usate: ${count} su 10.`,
  }),
  'spf-no-senders': () => ({
    title: 'Il dominio dichiara di non inviare posta',
    meaning: 'Nessun server è autorizzato a spedire. È giusto, se da questo dominio non scrivi mai.',
  }),
  'spf-neutral': () => ({
    title: 'L’elenco dei mittenti non esclude nessuno',
    meaning: 'Dice chi può spedire per te, ma non si pronuncia su tutti gli altri.',
    step: 'Controlla che ci siano tutti i servizi che spediscono per l’azienda, poi chiudi il record con ~all.',
  }),
  'spf-pass-all': ({ name, term }) => ({
    title: 'L’elenco dei mittenti autorizza chiunque',
    meaning:
      'Qualunque server al mondo risulta autorizzato a spedire per te. Così un messaggio falso supera i controlli, qualunque sia la regola DMARC.',
    step: `La causa è «${term}» nel record di ${name}. Elenca i servizi che spediscono davvero per l’azienda, poi toglilo.`,
  }),
  'spf-missing': () => ({
    title: 'Manca l’elenco dei mittenti autorizzati',
    meaning:
      'Il dominio non dice quali server possono spedire per te. Anche la tua posta vera finisce più facilmente nello spam.',
    step: 'Parti da questo record. Prima di pubblicarlo aggiungi ogni altro servizio che spedisce per l’azienda: newsletter, gestionale, sito.',
  }),
  'spf-missing-unused': () => ({
    title: 'Il dominio non dice se invia posta',
    meaning: 'Sembra un dominio che non usi per la posta. Conviene dichiararlo, perché non lo usi qualcun altro.',
    step: 'Pubblica questo record solo se dal dominio non parte nessun messaggio, nemmeno dal sito.',
  }),
  'spf-multiple': ({ count }) => ({
    title: 'C’è più di un elenco dei mittenti',
    meaning: `Gli elenchi sono ${count}, e ne è ammesso uno solo. ${SPF_FAILS}`,
    step: 'Sostituisci tutti i record SPF con uno solo che li unisca.',
  }),
  'spf-invalid': ({ name, term }) => ({
    title: 'L’elenco dei mittenti contiene un errore',
    meaning: `Basta una voce illeggibile a rendere nullo tutto l’elenco. ${SPF_FAILS}`,
    step: `Va corretta o tolta la voce «${term}» nel record di ${name}.`,
  }),
  'spf-broken-include': ({ name }) => ({
    title: 'L’elenco dei mittenti rimanda a vuoto',
    meaning: `Rimanda a ${name}, che non ha un elenco valido: spesso è un servizio dismesso. ${SPF_FAILS}`,
    step: `Se il servizio è ancora in uso, chiedi al fornitore il nome giusto. Altrimenti togli il rimando a ${name}.`,
  }),
  'spf-loop': ({ name }) => ({
    title: 'L’elenco dei mittenti gira in tondo',
    meaning: `I suoi rimandi tornano al punto di partenza. ${SPF_FAILS}`,
    step: `Togli l’include o il redirect che riporta a ${name}.`,
  }),
  'spf-too-many-lookups': ({ count }) => ({
    title: 'L’elenco dei mittenti è troppo lungo',
    meaning: `Per leggerlo servono almeno ${count} ricerche, e chi riceve si ferma a 10. ${SPF_FAILS}`,
    step: 'Togli gli include dei servizi non più in uso, e sostituisci a e mx con ip4 o ip6 dove gli indirizzi sono fissi.',
  }),
  'spf-too-many-voids': ({ count, names }) => ({
    title: 'L’elenco dei mittenti cita nomi spariti',
    meaning: `${count} voci non portano a niente, e chi riceve ne tollera due. ${SPF_FAILS}`,
    step: `Correggi o togli le voci che citano ${names}.`,
  }),
  'spf-macro': ({ term }) => ({
    title: 'Una voce cambia a ogni messaggio',
    meaning: `La voce «${term}» dipende da chi spedisce, quindi da qui non possiamo seguirla. Non è un errore.`,
  }),

  'dkim-found': ({ names }) => ({
    title: 'Trovata una chiave per firmare la posta',
    meaning: `Il dominio pubblica una chiave di firma (${names}). Che i messaggi siano davvero firmati si vede solo da un messaggio inviato.`,
  }),
  'dkim-not-found': ({ count }) => ({
    title: 'Firma non trovata ai nomi consueti',
    meaning: `Abbiamo provato ${count} nomi tra i più usati. La chiave può averne un altro, e da fuori non c’è modo di saperlo.`,
    step: 'Cerca dkim=pass nelle intestazioni di un messaggio inviato. Se non c’è, attiva DKIM dal pannello del fornitore di posta.',
  }),

  'reports-on': ({ names }) => ({
    title: 'I rapporti su chi usa il tuo nome sono attivi',
    meaning: `I riepiloghi di chi spedisce con il tuo dominio vanno a ${names}. Assicurati che qualcuno li legga.`,
  }),
  'reports-off': ({ address }) => ({
    title: 'Nessuno ti dice chi usa il tuo nome',
    meaning: 'Senza rapporti non vedi né i tentativi di truffa né la posta vera che viene fermata per errore.',
    step: `Crea la casella ${address} e aggiungila al record DMARC.`,
  }),
  'reports-unauthorised': ({ address, name }) => ({
    title: 'I rapporti potrebbero non arrivare',
    meaning: `Sono indirizzati a ${address}, ma ${name} non dichiara di accettarli per conto tuo.`,
    step: `Chiedi a chi gestisce ${name} di pubblicare questo record: va nel loro DNS, non nel tuo.`,
  }),

  'mx-found': ({ names }) => ({
    title: 'Il dominio riceve posta',
    meaning: `I messaggi per te vengono consegnati a ${names}.`,
  }),
  'mx-null': () => ({
    title: 'Il dominio dichiara di non ricevere posta',
    meaning: 'Chi scrive a questo dominio riceve subito un errore. È giusto, se non ha caselle.',
  }),
  'mx-null-mixed': ({ names }) => ({
    title: 'La posta in arrivo può andare persa',
    meaning: `Il dominio indica dei server (${names}) e insieme dichiara di non ricevere posta. Qualche mittente potrebbe rinunciare.`,
    step: 'Elimina il record MX che ha come destinazione un punto.',
  }),
  'mx-none': () => ({
    title: 'Nessun server indicato per ricevere posta',
    meaning:
      'Probabilmente il dominio non ha caselle. Il suo nome va protetto lo stesso: per falsificarlo non servono.',
  }),

  'mta-sts-found': () => ({
    title: 'È annunciata una regola sulla cifratura',
    meaning:
      'Il dominio annuncia una regola per cifrare la posta in arrivo. Il testo è su un tuo server, e non l’abbiamo letto.',
  }),
  'mta-sts-missing': ({ name }) => ({
    title: 'La cifratura in arrivo non è richiesta',
    meaning: 'Di solito la posta viaggia già cifrata, ma puoi pretenderlo. È un di più, e non cambia l’esito.',
    step: `Prima metti online il file ${name}, con mode: testing. Poi pubblica questo record.`,
  }),
  'mta-sts-invalid': ({ name }) => ({
    title: 'L’annuncio sulla cifratura non è valido',
    meaning: 'Il record è doppio o incompleto, quindi chi ti scrive lo ignora. Non cambia l’esito.',
    step: `Controlla che ${name} sia online, poi lascia solo questo record.`,
  }),

  'tls-rpt-found': () => ({
    title: 'Gli avvisi sulla cifratura sono attivi',
    meaning: 'Chi non riesce a consegnarti la posta in modo cifrato sa dove segnalarlo.',
  }),
  'tls-rpt-missing': ({ address }) => ({
    title: 'Nessun avviso se la cifratura fallisce',
    meaning:
      'Puoi farti avvisare quando qualcuno non riesce a consegnarti la posta in modo cifrato. È un di più, e non cambia l’esito.',
    step: `Crea la casella ${address} e pubblica questo record.`,
  }),
  'tls-rpt-invalid': ({ address }) => ({
    title: 'La richiesta di avvisi non è valida',
    meaning: 'Il record è doppio o senza indirizzo, quindi gli avvisi sulla cifratura non partono. Non cambia l’esito.',
    step: `Crea la casella ${address} e lascia solo questo record.`,
  }),
};

export const it = {
  checkedAt: (moment: string) => `Verifica del ${moment}`,
  verdicts: {
    spoofable: {
      word: 'Falsificabile',
      title: 'Sì: un estraneo può scrivere a tuo nome.',
      text: 'Il dominio non chiede a chi riceve di fermare i messaggi falsi, o li fa passare per veri. Resta solo il filtro antispam del destinatario. Si rimedia dal DNS, senza comprare niente.',
    },
    partial: {
      word: 'Protetto in parte',
      title: 'In parte: la protezione non copre tutti i messaggi.',
      text: 'La regola contro i falsi c’è, ma si applica solo a una quota della posta. Manca poco per completarla.',
    },
    protected: {
      word: 'Protetto',
      title: 'No: il dominio chiede di fermare i messaggi falsi.',
      text: 'I principali servizi di posta seguono questa regola. Non copre i domini che somigliano al tuo, né una casella a cui è stata rubata la password.',
    },
    unknown: {
      word: 'Nessun esito',
      title: 'Per ora non possiamo dirlo.',
      text: 'Una ricerca decisiva non è riuscita. Non vuol dire che il dominio sia scoperto, né che sia protetto: riprova tra qualche minuto.',
    },
  },
  notFound: {
    title: 'Non troviamo questo dominio.',
    text: 'Controlla come è scritto: è la parte dopo la @ del tuo indirizzo.',
  },
  unusedSubdomain: {
    titles: {
      spoofable: 'Questo sottodominio non esiste, ma un estraneo può usarlo come mittente.',
      partial: 'Questo sottodominio non esiste, e la regola copre solo parte dei falsi che lo usano.',
      protected: 'Questo sottodominio non esiste, e la regola chiede di fermare i falsi che lo usano.',
    },
    text: 'Per nomi come questo decide la regola del dominio principale. Per l’esito sulla tua posta vera, scrivi la parte dopo la @ del tuo indirizzo.',
    finding: (name: string) => ({
      title: 'Il sottodominio non esiste',
      meaning: `Nel DNS non risulta ${name}, quindi abbiamo letto solo la regola del dominio principale. Un truffatore può usare anche un nome inventato.`,
    }),
  },
  levels: { bad: 'Grave', failed: 'Non verificato', warning: 'Da migliorare', info: 'Da sapere', good: 'In ordine' },
  topics: {
    domain: 'Dominio',
    dmarc: 'DMARC',
    spf: 'SPF',
    dkim: 'DKIM',
    'dmarc-reports': 'Rapporti DMARC',
    mx: 'MX',
    'mta-sts': 'MTA-STS',
    'tls-rpt': 'TLS-RPT',
  },
  pressing: 'Che cosa richiede attenzione',
  rest: 'Il resto della verifica',
  all: 'Che cosa abbiamo controllato',
  technician: 'Per il tuo tecnico',
  found: 'Pubblicato adesso',
  record: { type: 'Tipo', name: 'Nome', value: 'Valore' },
  oneAtATime: 'Più passi cambiano lo stesso record: fanne uno, poi ripeti la verifica per avere il successivo.',
  copy: {
    value: 'Copia il valore',
    all: 'Copia tutto per il tecnico',
    done: 'Copiato',
    manual: 'Il browser non permette di copiare: usa il testo qui sotto.',
  },
  findings,
};
