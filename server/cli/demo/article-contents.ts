import type { ArticleKind, ArticleService } from '@shared/rules/articles';
import type { Language, Localized } from '@shared/rules/language';

type DemoWords = Record<'title' | 'summary' | 'body', string> &
  Partial<Record<'sector' | 'size' | 'result' | 'formHeading' | 'formButton', string>>;

export type DemoContent = Partial<Record<Language, DemoWords>> & {
  kind: ArticleKind;
  service: ArticleService | null;
  /** Negative for one that is scheduled, and null for a draft. */
  daysAgo: number | null;
  hasCover: boolean;
};

export const FICTION_NOTICE: Localized = {
  it: '*Testo di esempio: aziende, persone e cifre sono inventate.*',
  en: '*Sample text: the firms, people and figures are made up.*',
};

/** In a body, it becomes the address of a drawing. */
export const PICTURE = '{picture}';

export const FIRST_HOUR = {
  it: {
    title: 'Ransomware: che cosa fare nella prima ora',
    summary: 'Chi chiamare, che cosa scollegare e che cosa non toccare. Una pagina da stampare prima che serva.',
    body: `Alle 7:40 di un lunedì, alle Officine Esempio nessuno riesce ad aprire un disegno. Quello che succede nell’ora successiva decide se la produzione riparte mercoledì o tra tre settimane.

## I primi dieci minuti

1. **Scollega dalla rete** i computer colpiti, ma lasciali accesi: la memoria contiene tracce che si perdono spegnendo.
2. **Metti al sicuro i backup**, staccandoli dalla rete.
3. **Usa il telefono.** La posta aziendale potrebbe essere letta da chi ti attacca.

> Il momento peggiore per cercare il numero di un fornitore è quando la rubrica è cifrata.

## Chi fa che cosa

| Chi | Che cosa | Entro |
| --- | --- | ---: |
| Responsabile IT | Isola i sistemi e annota gli orari | 10 min |
| Direzione | Decide che cosa fermare | 30 min |
| Referente privacy | Valuta quali notifiche servono | 60 min |

![Quadrati concentrici attorno a un punto giallo](${PICTURE} "Si isola dal centro verso l’esterno.")

### Che cosa non fare

- Non reinstallare nulla prima di averne fatto una copia.
- Non cancellare la richiesta di riscatto, di solito un file come \`LEGGIMI.txt\`.
- Non ripristinare finché non sai da dove sono entrati.

## Prima che succeda

Quasi ogni attacco lascia segnali nei giorni precedenti. Un [SOC](/soc) serve a vederli quando c’è ancora tempo.`,
  },
  en: {
    title: 'Ransomware: what to do in the first hour',
    summary: 'Whom to call, what to unplug and what to leave alone. A page to print before you need it.',
    body: `At 7:40 on a Monday, nobody at Officine Esempio can open a drawing. The next hour decides whether production restarts on Wednesday or in three weeks.

## The first ten minutes

1. **Take the affected computers off the network**, but leave them on: their memory holds traces that a shutdown loses.
2. **Protect the backups** by disconnecting them.
3. **Use the phone.** The attacker may be reading your mail.

> The worst time to look for a supplier’s number is when the address book is encrypted.

## Who does what

| Who | What | Within |
| --- | --- | ---: |
| Head of IT | Isolates systems and notes the times | 10 min |
| Management | Decides what to stop | 30 min |
| Privacy officer | Works out whom to notify | 60 min |

![Concentric squares around a yellow point](${PICTURE} "Isolate from the centre outwards.")

### What not to do

- Don’t reinstall anything before you have a copy of it.
- Don’t delete the ransom note, usually a file such as \`README.txt\`.
- Don’t restore until you know how they got in.

## Before it happens

Nearly every attack leaves signs in the days before. A [SOC](/en/soc) is there to see them while there is still time.`,
  },
};

export const CONTENTS: DemoContent[] = [
  { kind: 'article', service: 'soc', daysAgo: 4, hasCover: true, ...FIRST_HOUR },
  {
    kind: 'case',
    service: 'vapt',
    daysAgo: 19,
    hasCover: true,
    it: {
      title: 'Il portale ordini di Logistica Immaginaria, messo alla prova',
      summary: 'Cambiando un numero nell’indirizzo si leggevano le bolle degli altri clienti. Ora non più.',
      sector: 'Trasporti',
      size: '140 dipendenti',
      result: 'Tre falle gravi chiuse in nove giorni',
      body: `## La richiesta

Un grande cliente chiedeva un test indipendente prima di rinnovare il contratto.

## Che cosa abbiamo trovato

- Le bolle di consegna erano leggibili da qualsiasi utente registrato.
- Un vecchio pannello di gestione era ancora raggiungibile da Internet.
- Il recupero della password accettava tentativi senza limite.

## Com’è finita

Gli sviluppatori hanno corretto tutto in nove giorni, e un secondo test lo ha confermato.`,
    },
    en: {
      title: 'Putting Logistica Immaginaria’s order portal to the test',
      summary: 'Changing one number in the address showed other customers’ delivery notes. It no longer does.',
      sector: 'Transport',
      size: '140 staff',
      result: 'Three serious flaws closed in nine days',
      body: `## The request

A large customer wanted an independent test before renewing its contract.

## What we found

- Any registered user could read every delivery note.
- An old control panel could still be reached from the Internet.
- Password recovery allowed unlimited attempts.

## How it ended

The developers mended all three in nine days, and a second test confirmed it.`,
    },
  },
  {
    kind: 'article',
    service: 'ai',
    daysAgo: 41,
    hasCover: false,
    it: {
      title: 'Tre domande prima di dare i tuoi documenti a un assistente AI',
      summary: 'Dove finiscono i dati, chi può leggere le risposte e chi si accorge di un errore.',
      body: `## Dove finiscono i dati?

Chiedi per iscritto dove vengono elaborati, per quanto tempo restano e se servono ad addestrare il modello.

## Chi può leggere le risposte?

Un assistente che ha letto le buste paga può citarle a chiunque. Deve vedere solo ciò che vede chi lo interroga.

## Chi si accorge di un errore?

Pretendi che ogni risposta indichi la sua fonte, e comincia da un lavoro che qualcuno controlla già.`,
    },
    en: {
      title: 'Three questions before you give your documents to an AI assistant',
      summary: 'Where the data goes, who can read the answers, and who notices a mistake.',
      body: `## Where does the data go?

Ask in writing where it is processed, how long it stays and whether it trains the model.

## Who can read the answers?

An assistant that has read the payslips can quote them to anyone. It must see only what its user sees.

## Who notices a mistake?

Insist that every answer names its source, and start with work that someone already checks.`,
    },
  },
  {
    kind: 'article',
    service: 'vapt',
    daysAgo: 76,
    hasCover: true,
    it: {
      title: 'Scansione o penetration test: quale ti serve',
      summary: 'La prima elenca le porte che sembrano aperte. Il secondo prova a entrare.',
      body: `Una scansione è automatica e trova i difetti già noti: conviene ripeterla spesso. Un penetration test è il lavoro di una persona, che combina piccoli errori fino ad arrivare ai dati.

## Da dove cominciare

Se non hai mai fatto né l’una né l’altro, parti dalla scansione. Correggi ciò che trova, e poi [chiedi un test](/vapt).`,
    },
  },
  {
    kind: 'campaign',
    service: 'soc',
    daysAgo: 12,
    hasCover: true,
    it: {
      title: 'Il piano di risposta in una pagina',
      summary: 'Un modello da compilare in mezz’ora, per aziende senza un reparto sicurezza.',
      formHeading: 'Ricevi il modello',
      formButton: 'Scarica il PDF',
      body: '## Che cosa contiene\n\n- I numeri da chiamare, nell’ordine giusto\n- I sistemi da isolare per primi\n- Il registro degli orari, pronto da stampare',
    },
    en: {
      title: 'A one-page response plan',
      summary: 'A template that takes half an hour to fill in, for firms with no security team.',
      formHeading: 'Get the template',
      formButton: 'Download the PDF',
      body: '## What is in it\n\n- The numbers to call, in the right order\n- The systems to isolate first\n- A log of times, ready to print',
    },
  },
  {
    kind: 'article',
    service: 'soc',
    daysAgo: -6,
    hasCover: false,
    it: {
      title: 'Un backup vale quanto il suo ultimo ripristino',
      summary: 'Una prova di un’ora ogni tre mesi dice più di qualsiasi spia verde.',
      body: 'Scegli una cartella a caso, ripristinala su un computer isolato e misura quanto ci vuole.',
    },
  },
  {
    kind: 'article',
    service: null,
    daysAgo: null,
    hasCover: false,
    it: {
      title: 'Che cosa chiedere a un fornitore IT',
      summary: '',
      body: '- Chi ha le password di amministratore?\n- Chi risponde ad agosto?',
    },
  },
];
