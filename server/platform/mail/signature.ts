import { inEitherLanguage } from '@shared/rules/composer';
import type { Language, Localized } from '@shared/rules/language';
import { signatures } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Member } from '../actor';
import type { Queryable } from '../database';

export async function readSignature(db: Queryable, member: Member): Promise<Localized> {
  const [own] = await db.select().from(signatures).where(eq(signatures.memberId, member.id));
  return { it: own?.it ?? '', en: own?.en ?? '' };
}

/** What ends this member's message to someone of this language. Empty until they have written one. */
export async function signatureOf(db: Queryable, member: Member, language: Language): Promise<string> {
  return inEitherLanguage(await readSignature(db, member), language);
}
