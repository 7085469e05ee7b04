import { savedReplies } from '@shared/schema';
import type { Tx } from '../../platform/database';

const REPLIES: (typeof savedReplies.$inferInsert)[] = [
  {
    area: 'sales',
    name: 'Domande prima di un test',
    text: {
      it: 'Buongiorno {nome},\n\nper preparare l’offerta ci servono tre informazioni: quali sistemi vanno verificati, se esiste un ambiente di prova ed entro quando vi serve la relazione.',
      en: 'Hello {name},\n\nTo prepare the offer we need to know three things: which systems are to be tested, whether there is a test environment, and when you need the report.',
    },
  },
  {
    area: 'sales',
    name: 'Offerta in scadenza',
    text: {
      it: 'Buongiorno {nome},\n\nla nostra offerta scade tra pochi giorni. Se resta qualche dubbio, possiamo parlarne in un quarto d’ora al telefono.',
      en: 'Hello {name},\n\nOur offer expires in a few days. If anything is still unclear, we can go through it in a quarter of an hour on the phone.',
    },
  },
  {
    area: 'hiring',
    name: 'Disponibilità e preavviso',
    text: {
      it: 'Buongiorno {nome},\n\ngrazie per la candidatura. Da quando potresti iniziare, e quanto preavviso devi dare?',
      en: 'Hello {name},\n\nThank you for applying. When could you start, and how much notice do you have to give?',
    },
  },
];

/** A firm that has already saved replies of its own keeps just those. */
export async function addSavedReplies(tx: Tx): Promise<void> {
  if ((await tx.$count(savedReplies)) === 0) await tx.insert(savedReplies).values(REPLIES);
}
