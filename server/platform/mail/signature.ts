import { inLanguage } from '@shared/rules/composer';
import type { Language, Localized } from '@shared/rules/language';
import { signatures } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Member } from '../actor';
import type { Queryable } from '../database';
import { readSettings } from '../settings';

/** What the member has written, or until then their name and the firm's. */
export async function readSignature(db: Queryable, member: Member): Promise<Localized> {
  const [own] = await db.select().from(signatures).where(eq(signatures.memberId, member.id));
  if (own) return { it: own.it, en: own.en };
  const { brand } = (await readSettings(db)).company;
  return { it: member.name === member.email ? brand : `${member.name}\n${brand}`, en: '' };
}

/** What ends this member's message to someone of this language. Empty if they chose to have none. */
export async function signatureOf(db: Queryable, member: Member, language: Language): Promise<string> {
  return inLanguage(await readSignature(db, member), language);
}
