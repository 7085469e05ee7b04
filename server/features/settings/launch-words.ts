import type { Localized } from '@shared/rules/language';
import type { ConfirmableItem } from '@shared/rules/launch';

type RequiredItem = 'company' | 'vatNumber' | 'addresses' | 'adminEmail' | 'publicUrl' | 'mail';
export type LaunchItemId = RequiredItem | ConfirmableItem;

type Words = { title: Localized; advice: Localized };

const NOT_WANTED = { it: 'Non serve', en: 'Not needed' };
const ARE_TRUE = { it: 'Sono corrette', en: 'They are correct' };

export const LAUNCH_WORDS: Record<RequiredItem, Words> & Record<ConfirmableItem, Words & { confirmation: Localized }> =
  {
    company: {
      title: { it: 'Ragione sociale e sede', en: 'Legal name and registered office' },
      advice: {
        it: 'Inseriscile: la legge le vuole sul sito, nelle email e nelle offerte.',
        en: 'Enter them: the law wants them on the site, in emails and in offers.',
      },
    },
    vatNumber: {
      title: { it: 'Partita IVA', en: 'VAT number' },
      advice: { it: 'Inseriscila: deve comparire nella home.', en: 'Enter it: it must appear on the home page.' },
    },
    registry: {
      title: { it: 'REA, capitale sociale e PEC', en: 'REA number, capital and PEC' },
      advice: {
        it: 'Inserisci quelli che la tua forma giuridica prevede.',
        en: 'Enter those that apply to your legal form.',
      },
      confirmation: { it: 'Non serve altro', en: 'Nothing else applies' },
    },
    addresses: {
      title: { it: 'Indirizzi email pubblici', en: 'Public email addresses' },
      advice: {
        it: 'Sostituisci quelli su example.com: chi ci scrive non raggiunge nessuno.',
        en: 'Replace those at example.com: mail sent there reaches nobody.',
      },
    },
    phone: {
      title: { it: 'Telefono', en: 'Phone' },
      advice: { it: 'Aggiungi un numero, se vuoi ricevere chiamate.', en: 'Add a number, if you want to take calls.' },
      confirmation: NOT_WANTED,
    },
    logo: {
      title: { it: 'Logo', en: 'Logo' },
      advice: {
        it: 'Carica il tuo, al posto del bastione giallo.',
        en: 'Upload yours, in place of the yellow bastion.',
      },
      confirmation: NOT_WANTED,
    },
    partner: {
      title: { it: 'Nome del partner', en: 'Partner’s name' },
      advice: {
        it: 'Indica di chi è la piattaforma del SOC, se puoi nominarlo.',
        en: 'Say whose platform the SOC runs on, if you may name them.',
      },
      confirmation: NOT_WANTED,
    },
    figures: {
      title: { it: 'Cifre del sito', en: 'Site figures' },
      advice: {
        it: 'Controllale una per una: correggile, o confermale se puoi documentarle.',
        en: 'Check each one: correct them, or confirm them if you can support them.',
      },
      confirmation: ARE_TRUE,
    },
    certifications: {
      title: { it: 'Certificazioni', en: 'Certifications' },
      advice: {
        it: 'Elenca e conta solo quelle che il team possiede davvero.',
        en: 'List and count only those that the team really holds.',
      },
      confirmation: ARE_TRUE,
    },
    milestones: {
      title: { it: 'Tappe', en: 'Milestones' },
      advice: {
        it: 'Racconta la storia della tua azienda.',
        en: 'Tell your own company’s story.',
      },
      confirmation: ARE_TRUE,
    },
    copy: {
      title: { it: 'Testi dei servizi', en: 'Service descriptions' },
      advice: {
        it: 'Le pagine su SOC, VAPT, AI, azienda e lavoro promettono metodi, strumenti e risultati a tuo nome: leggile e fai correggere ciò che non vale per te.',
        en: 'The SOC, VAPT, AI, company and careers pages promise methods, tools and results in your name: read them, and have whatever isn’t true of you changed.',
      },
      confirmation: { it: 'Li ho letti: sono corretti', en: 'I have read them: they are right' },
    },
    legal: {
      title: { it: 'Testi legali', en: 'Legal texts' },
      advice: {
        it: 'Privacy, termini e cookie policy sono modelli: falli controllare dal tuo consulente. Termini e condizioni delle offerte nascono con il Foro di Milano.',
        en: 'The privacy policy, terms and cookie policy are templates: have your adviser check them. The site’s and the offers’ terms start out naming the Court of Milan.',
      },
      confirmation: { it: 'Il consulente li ha approvati', en: 'My adviser has approved them' },
    },
    adminEmail: {
      title: { it: 'Email dell’amministratore', en: 'Admin’s email' },
      advice: {
        it: 'Imposta ADMIN_EMAIL: è l’indirizzo con cui accedi e a cui arrivano le richieste.',
        en: 'Set ADMIN_EMAIL: it is the address that you sign in with and that hears of new requests.',
      },
    },
    publicUrl: {
      title: { it: 'Indirizzo pubblico', en: 'Public address' },
      advice: {
        it: 'Imposta PUBLIC_URL con l’indirizzo https del sito: lo usano tutti i link nelle email.',
        en: 'Set PUBLIC_URL to the site’s https address: every link in an email uses it.',
      },
    },
    mail: {
      title: { it: 'Server di posta', en: 'Mail server' },
      advice: {
        it: 'Imposta SMTP_URL e un MAIL_FROM del tuo dominio, perché conferme e avvisi possano partire.',
        en: 'Set SMTP_URL, and a MAIL_FROM at your own domain, so that confirmations and notices can go out.',
      },
    },
  };
