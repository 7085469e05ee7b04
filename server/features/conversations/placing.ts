import { messages, outbox } from '@shared/schema';
import { and, desc } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { isForCustomer } from '../../platform/mail/outbox';
import { findMember } from '../../platform/members';
import { readSettings } from '../../platform/settings';
import { isUuid } from '../../platform/uuid';
import type { Party } from './known';
import { senderAddress } from './own-addresses';
import { type Owner, ownerOf } from './owner';
import type { ParsedMessage } from './parsing/types';

/** The row of the outbox that a Message-ID of ours is made from. */
export function outboxIdIn(messageId: string | null): string | undefined {
  const id = messageId?.slice(1).split('@')[0];
  return id && isUuid(id) ? id : undefined;
}

/** The conversations that these Message-IDs are in, automatic mail included, the newest first. */
async function threadOwners(tx: Tx, messageIds: string[]): Promise<Owner[]> {
  if (messageIds.length === 0) return [];
  const said = await tx
    .select({ personId: messages.personId, applicationId: messages.applicationId })
    .from(messages)
    .where(isAmong(messages.messageId, messageIds))
    .orderBy(desc(messages.sentAt));
  const ids = messageIds.flatMap((messageId) => outboxIdIn(messageId) ?? []);
  const sent = await tx
    .select({ personId: outbox.personId, applicationId: outbox.aboutId, aboutKind: outbox.aboutKind })
    .from(outbox)
    .where(and(isAmong(outbox.id, ids), isForCustomer))
    .orderBy(desc(outbox.createdAt));
  return [...said, ...sent.filter(({ personId, aboutKind }) => personId || aboutKind === 'application')].map(ownerOf);
}

/**
 * Chooses among the person and the applications that share an address. Without a thread, mail is sales' only when they
 * have asked for something since their application ended: in doubt it stays with hiring.
 */
function choose(parties: Party[], thread: Owner[], isToCareers: boolean): Party | undefined {
  const answered = thread.map(({ id }) => parties.find((party) => party.id === id)).find(Boolean);
  if (answered) return answered;
  const person = parties.find(({ area }) => area === 'sales');
  const applications = parties.filter(({ area }) => area === 'hiring');
  const application = applications.findLast(({ isOpen }) => isOpen) ?? applications.at(-1);
  if (!person || !application) return person ?? application;
  return application.isOpen || isToCareers || application.lastAt >= person.lastAt ? application : person;
}

/** A small firm may give candidates the address of a member, or its sender's, which customers write to as well. */
async function isOnlyForCareers(tx: Tx, { config }: Context, address: string): Promise<boolean> {
  return address !== senderAddress(config) && !(await findMember(tx, config, address));
}

/**
 * The conversations that a mail belongs in, all of one area: that of its sender, or else of those that it is
 * addressed to, or else of those in copy. So a candidate who copies a customer stays out of sales' sight. So does a
 * customer who answers in a candidate's thread, or sends a CV to the careers address.
 */
export async function placeMessage(tx: Tx, ctx: Context, parsed: ParsedMessage, parties: Party[]): Promise<Party[]> {
  const { from, to, cc, bcc, references, inReplyTo } = parsed;
  const thread = await threadOwners(tx, [...references, ...(inReplyTo ? [inReplyTo] : [])]);
  const { email, careersEmail } = (await readSettings(tx)).contacts;
  const isToCareers = careersEmail !== email && [from, ...to, ...cc].some((box) => box?.address === careersEmail);
  const among = (eligible: Party[], boxes: ParsedMessage['to']): Party[] =>
    boxes.flatMap(({ address }) => {
      const sharing = eligible.filter((party) => party.address === address);
      return choose(sharing, thread, isToCareers) ?? [];
    });

  const ranks = [from ? [from] : [], to, cc, bcc];
  const leading = ranks.map((boxes) => among(parties, boxes)).find(({ length }) => length > 0) ?? [];
  const isHiringMatter =
    thread.length > 0
      ? thread.every(({ area }) => area === 'hiring')
      : isToCareers && (await isOnlyForCareers(tx, ctx, careersEmail));
  const area = isHiringMatter || leading.some((party) => party.area === 'hiring') ? 'hiring' : 'sales';
  const ofArea = parties.filter((party) => party.area === area);
  const placed = among(ofArea, ranks.flat());
  return placed.filter(({ id }, index) => placed.findIndex((party) => party.id === id) === index);
}
