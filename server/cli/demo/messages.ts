import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@shared/rules/days';
import { contactRequests, jobApplications, messageAttachments, messages } from '@shared/schema';
import { and, desc, eq, lt, not } from 'drizzle-orm';
import { type Owner, ownerColumns } from '../../features/conversations/owner';
import { only, type Tx } from '../../platform/database';
import { readSettings } from '../../platform/settings';

/** The firm writes first, and then the two take turns. One that ends with the other side waits in Da fare. */
type Exchange = { subject: string; texts: string[]; file?: { name: string; text: string } };

const WITH_CUSTOMERS: Exchange[] = [
  {
    subject: 'La sua richiesta',
    texts: [
      'grazie per averci scritto. Per darle una stima ci serve l’elenco dei sistemi: basta anche approssimativo.',
      'in allegato trova l’elenco. Mancano i due server del magazzino, che sostituiamo in primavera.\n\nRiuscite a darci un’idea dei tempi entro la settimana?',
    ],
    file: { name: 'elenco-sistemi.csv', text: 'Sistema;Quantità\nPostazioni;42\nServer;5\nFirewall;2\n' },
  },
  {
    subject: 'Una breve chiamata?',
    texts: [
      'abbiamo letto il suo messaggio. Le va una chiamata di un quarto d’ora, per capire da dove partire?',
      'volentieri. Vorrei coinvolgere anche il nostro consulente informatico: è un problema?',
      'al contrario, ci fa risparmiare tempo. Scelga pure dal sito l’orario più comodo per entrambi.',
    ],
  },
  {
    subject: 'Come lavoriamo',
    texts: [
      'le confermo che possiamo lavorare fuori dall’orario di produzione, senza fermare nulla.',
      'ottimo. Prima di condividere i dettagli ci servirebbe un accordo di riservatezza: ne avete uno vostro?',
      'sì, glielo mandiamo oggi stesso. Se preferite il vostro modello, va bene ugualmente.',
    ],
  },
];

const WITH_CANDIDATE: Exchange = {
  subject: 'Il colloquio',
  texts: [
    'grazie per la candidatura. Preferisci un colloquio in sede o in videochiamata?',
    'in videochiamata, se possibile. Sono disponibile tutti i giorni dopo le 17.',
  ],
};

type Party = { email: string; firstName: string; lastName: string; updatedAt: Date };

async function addExchange(tx: Tx, owner: Owner, party: Party, { subject, texts, file }: Exchange): Promise<void> {
  const { company, contacts } = await readSettings(tx);
  const firm = { address: contacts.email, name: company.brand };
  const them = { address: party.email, name: `${party.firstName} ${party.lastName}` };
  const timeOf = (turn: number): Date => new Date(+party.updatedAt + turn * HOUR_MS);
  let quotedText: string | null = null;
  for (const [turn, body] of texts.entries()) {
    const isTheirs = turn % 2 === 1;
    const [from, to] = isTheirs ? [them, firm] : [firm, them];
    const text = `Buongiorno${isTheirs ? '' : ` ${party.firstName}`},\n\n${body}\n\n${from.name}`;
    const row = {
      ...ownerColumns(owner),
      address: party.email,
      direction: isTheirs ? ('in' as const) : ('out' as const),
      dedupeKey: randomUUID(),
      fromAddress: from.address,
      fromName: from.name,
      to: [to.address],
      subject: turn === 0 ? subject : `Re: ${subject}`,
      text,
      quotedText: isTheirs ? quotedText : null,
      needsAnswer: isTheirs,
      answeredAt: isTheirs && turn + 1 < texts.length ? timeOf(turn + 1) : null,
      isDemo: true,
      sentAt: timeOf(turn),
      createdAt: timeOf(turn),
    };
    const { id } = only(await tx.insert(messages).values(row).returning({ id: messages.id }));
    quotedText = text.replace(/^/gm, '> ');
    if (!isTheirs || !file) continue;
    const content = Buffer.from(file.text);
    await tx
      .insert(messageAttachments)
      .values({ messageId: id, name: file.name, size: content.length, content, createdAt: row.sentAt });
  }
}

/** A few exchanges with the customers who were answered last, and one with a candidate. */
export async function addMessages(tx: Tx, now: Date): Promise<void> {
  const early = new Date(+now - 3 * HOUR_MS);
  const contacts = await tx
    .select()
    .from(contactRequests)
    .where(
      and(
        eq(contactRequests.status, 'answered'),
        eq(contactRequests.language, 'it'),
        lt(contactRequests.updatedAt, early),
      ),
    )
    .orderBy(desc(contactRequests.updatedAt))
    .limit(WITH_CUSTOMERS.length);
  for (const [index, exchange] of WITH_CUSTOMERS.entries()) {
    const contact = contacts[index];
    if (contact?.personId) await addExchange(tx, { area: 'sales', id: contact.personId }, contact, exchange);
  }
  const [candidate] = await tx
    .select()
    .from(jobApplications)
    .where(
      and(eq(jobApplications.status, 'interview'), not(jobApplications.isSpam), lt(jobApplications.updatedAt, early)),
    )
    .orderBy(desc(jobApplications.updatedAt))
    .limit(1);
  if (candidate) await addExchange(tx, { area: 'hiring', id: candidate.id }, candidate, WITH_CANDIDATE);
}
