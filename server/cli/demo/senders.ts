import type { Scope } from '@shared/rules/scope';
import type { Service } from '@shared/rules/services';
import type { Dice } from './dice';

const FIRST_NAMES =
  'Anna Marco Giulia Luca Chiara Niccolò Elena Paolo Sara Davide Marta Andrea Irene Stefano Noemi Tommaso'.split(' ');
// Words for things made up, so that nobody takes a sender for a real person.
const LAST_NAMES = 'Esempi Fittizi Dimostrativi Immaginari Inventati Provini Campioni Modelli Bozzetti Ipotetici'.split(
  ' ',
);
const TRADES = 'Officine Logistica Studio Tessiture Cantine Farmaceutica Edilizia Arredi Trasporti Ceramiche'.split(
  ' ',
);
const PLACES = 'Esempio Altrove Chissadove Fantasia Utopia Nonluogo'.split(' ');

export const MESSAGES: Record<Service, string[]> = {
  soc: [
    'Abbiamo una quarantina di PC e due server, e nessuno che li controlli di notte. Come funziona il servizio?',
    'Un cliente ci chiede garanzie per la NIS2. Vorremmo capire da dove cominciare.',
  ],
  vapt: [
    'A breve pubblichiamo il nuovo portale ordini e vorremmo farlo verificare prima.',
    'L’assicurazione ci chiede un test della rete aziendale. Quanto tempo serve?',
  ],
  ai: [
    'Riceviamo molti ordini via email e li ricopiamo a mano nel gestionale. Si può automatizzare?',
    'Vorremmo un assistente che risponda alle domande sui nostri manuali tecnici.',
  ],
  generale: ['Potete richiamarmi? Vorrei capire quale servizio fa al caso nostro.'],
};

/** The answers that go with each of a service's messages. */
export const SCOPES: Partial<Record<Service, Scope[]>> = {
  vapt: [
    { targets: ['webapp'], applications: 'one', purpose: 'launch', timing: 'month' },
    { targets: ['network', 'social'], hosts: 'to-100', purpose: 'insurance', timing: 'quarter' },
  ],
  ai: [
    { processes: ['operations'], systems: ['mail', 'erp'], volume: 'to-1000', effort: 'to-20', timing: 'quarter' },
    { processes: ['customer'], systems: ['files'] },
  ],
};

export type DemoSender = { firstName: string; lastName: string; email: string; company: string };

/** Addresses end in `.example`, which is reserved and reaches nobody. */
export function inventSender(dice: Dice): DemoSender {
  const [firstName, lastName] = [dice.oneOf(FIRST_NAMES), dice.oneOf(LAST_NAMES)];
  const firm = `${dice.oneOf(TRADES)} ${dice.oneOf(PLACES)}`;
  const email = `${firstName}.${lastName}@${firm.replace(' ', '-')}.example`.normalize('NFD').replace(/\p{M}/gu, '');
  return { firstName, lastName, email: email.toLowerCase(), company: `${firm} S.r.l.` };
}
