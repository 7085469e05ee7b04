import type { Language, Localized } from '../language';
import { MODULE_IDS, type ModuleId } from '../modules';
import type { Nis2Result } from './assess';
import { isUnbound } from './dates';

type Measure = {
  /** Its letter in art. 24(2), in the Italian alphabet: there is no j or k. */
  letter: string;
  /** How far our services go. None of them meets a measure alone. */
  level: 'helps' | 'little' | 'none';
  modules: ModuleId[];
  name: Localized;
  help: Localized;
  yours: Localized;
  /** In place of `yours` for a firm that the decree doesn't bind. */
  yoursIfUnbound?: Localized;
};

const HYGIENE: ModuleId[] = ['dns', 'edr', 'email', 'patch'];

const MEASURES: Measure[] = [
  {
    letter: 'a',
    level: 'little',
    modules: [],
    name: { it: 'Analisi dei rischi e politiche di sicurezza', en: 'Risk analysis and security policies' },
    help: {
      it: 'Un test VAPT porta all’analisi dati reali sui punti deboli.',
      en: 'A VAPT test gives the analysis real evidence of weak points.',
    },
    yours: {
      it: 'Scegliere un metodo, scrivere le politiche e farle approvare dagli amministratori.',
      en: 'Choosing a method, writing the policies and having the board approve them.',
    },
  },
  {
    letter: 'b',
    level: 'helps',
    modules: ['edr', 'ransomware', 'xdr', 'mxdr'],
    name: { it: 'Gestione degli incidenti', en: 'Handling incidents' },
    help: {
      it: 'EDR e protezione ransomware bloccano, XDR ricostruisce, gli analisti MXDR intervengono.',
      en: 'EDR and ransomware protection block, XDR pieces events together, and MXDR analysts step in.',
    },
    yours: {
      it: 'Avere un piano, nominare un referente e notificare al CSIRT Italia.',
      en: 'Having a plan, naming a contact and notifying CSIRT Italia.',
    },
    yoursIfUnbound: {
      it: 'Avere un piano e un referente, e sapere chi avvisare.',
      en: 'Having a plan and a contact, and knowing whom to tell.',
    },
  },
  {
    letter: 'c',
    level: 'none',
    modules: [],
    name: { it: 'Continuità operativa e backup', en: 'Business continuity and backup' },
    help: { it: 'Nessuno dei nostri moduli è un backup.', en: 'None of our modules is a backup.' },
    yours: {
      it: 'Quasi tutto: copie, prove di ripristino, un piano per ripartire.',
      en: 'Nearly all of it: copies, trial restores, a plan for getting back to work.',
    },
  },
  {
    letter: 'd',
    level: 'little',
    modules: ['pam'],
    name: { it: 'Sicurezza dei fornitori', en: 'Supply chain security' },
    help: {
      it: 'PAM limita i privilegi dei fornitori che entrano nei tuoi sistemi.',
      en: 'PAM limits the privileges of suppliers who work on your systems.',
    },
    yours: {
      it: 'Valutare i fornitori e mettere i requisiti nei contratti.',
      en: 'Assessing suppliers and writing the requirements into contracts.',
    },
  },
  {
    letter: 'e',
    level: 'helps',
    modules: ['patch'],
    name: { it: 'Vulnerabilità e sviluppo sicuro', en: 'Vulnerabilities and secure development' },
    help: {
      it: 'La gestione delle patch chiude le falle note, un test VAPT cerca le altre.',
      en: 'Patch management closes known holes, and a VAPT test looks for the others.',
    },
    yours: {
      it: 'Sviluppare in modo sicuro il software che scrivi o commissioni.',
      en: 'Secure development of the software that you write or commission.',
    },
  },
  {
    letter: 'f',
    level: 'helps',
    modules: ['xdr', 'mxdr'],
    name: { it: 'Verifica dell’efficacia delle misure', en: 'Checking that the measures work' },
    help: {
      it: 'I test VAPT e i rapporti di XDR e MXDR mostrano che cosa regge.',
      en: 'VAPT tests and the reports of XDR and MXDR show what holds.',
    },
    yours: {
      it: 'Programmare gli audit e dare seguito ai rilievi.',
      en: 'Planning audits and acting on their findings.',
    },
  },
  {
    letter: 'g',
    level: 'helps',
    modules: HYGIENE,
    name: { it: 'Igiene informatica e formazione', en: 'Cyber hygiene and training' },
    help: {
      it: 'Filtri DNS ed email, patch ed EDR curano l’igiene di ogni giorno.',
      en: 'DNS and email filters, patching and EDR look after everyday hygiene.',
    },
    yours: { it: 'Formare il personale e gli amministratori.', en: 'Training staff and directors.' },
  },
  {
    letter: 'h',
    level: 'none',
    modules: [],
    name: { it: 'Crittografia', en: 'Cryptography' },
    help: { it: 'Nessuno dei nostri servizi se ne occupa.', en: 'None of our services deals with it.' },
    yours: {
      it: 'Tutto: che cosa cifrare, come, e chi custodisce le chiavi.',
      en: 'All of it: what to encrypt, how, and who keeps the keys.',
    },
  },
  {
    letter: 'i',
    level: 'helps',
    modules: ['pam'],
    name: { it: 'Personale, accessi e beni aziendali', en: 'Personnel, access and assets' },
    help: {
      it: 'PAM concede i diritti di amministratore solo quando servono.',
      en: 'PAM grants administrator rights only when they are needed.',
    },
    yours: {
      it: 'Dare e togliere gli accessi a chi entra ed esce dall’azienda.',
      en: 'Granting and withdrawing access as people join and leave.',
    },
  },
  {
    letter: 'l',
    level: 'little',
    modules: ['email', 'pam'],
    name: {
      it: 'Accesso a più fattori e comunicazioni di emergenza',
      en: 'Multi-factor sign-in and emergency communications',
    },
    help: {
      it: 'Sicurezza email e PAM proteggono la posta e gli accessi più delicati.',
      en: 'Email security and PAM protect mail and the most sensitive accounts.',
    },
    yours: {
      it: 'Attivare il secondo fattore per tutti e predisporre un canale di emergenza.',
      en: 'Rolling out a second factor to everyone and setting up an emergency channel.',
    },
  },
];

type WordedMeasure = Pick<Measure, 'letter' | 'level'> & Record<'name' | 'help' | 'yours', string>;

/** The ten measures of art. 24(2): what our services help with, and what stays the customer's job. */
export function measuresFor(result: Nis2Result, language: Language): WordedMeasure[] {
  return MEASURES.map(({ letter, level, name, help, yours, yoursIfUnbound = yours }) => ({
    letter,
    level,
    name: name[language],
    help: help[language],
    yours: (isUnbound(result) ? yoursIfUnbound : yours)[language],
  }));
}

/** The modules to start a quote from. A firm of which nobody asks the ten measures is offered basic hygiene only. */
export function helpfulModules(result: Nis2Result): ModuleId[] {
  if (result === 'out') return HYGIENE;
  return MODULE_IDS.filter((id) => MEASURES.some(({ modules }) => modules.includes(id)));
}
