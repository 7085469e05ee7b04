import type { Language } from '@shared/rules/language';
import { itemLine, itemName, type OfferLine } from '@shared/rules/offers';
import { SCOPE_TITLE, scopeInWords } from '@shared/rules/scope';
import type { Service } from '@shared/rules/services';
import { contactRequests, type OfferRow } from '@shared/schema';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { Queryable } from '../../../platform/database';
import { readPriceList, readTemplate } from './store';

type Content = Pick<OfferRow, 'service' | 'title' | 'introduction' | 'lines' | 'serviceTerms' | 'coverMessage'>;
type Addressee = { language?: Language; personId?: string | null; contactId?: string | null };

/** What the offer's own request said of the work or, when it has none, the person's latest for that service. */
async function scopeOf(db: Queryable, service: Service, to: Addressee, language: Language): Promise<string> {
  const { id, personId, scope, isSpam, createdAt } = contactRequests;
  const which = to.contactId ? eq(id, to.contactId) : to.personId && eq(personId, to.personId);
  if (!which) return '';
  const [request] = await db
    .select({ scope })
    .from(contactRequests)
    .where(and(which, eq(contactRequests.service, service), isNotNull(scope), eq(isSpam, false)))
    .orderBy(desc(createdAt))
    .limit(1);
  const words = scopeInWords(request?.scope ?? null, language);
  return words && `${SCOPE_TITLE[language]}\n${words}`;
}

/** What a new offer for a service starts with. `socLines` stand in for the SOC's two lines at quantity 1. */
export async function templateContent(
  db: Queryable,
  service: Service,
  to: Addressee,
  socLines?: OfferLine[],
): Promise<Content> {
  if (service === 'generale') {
    return { service, title: '', introduction: null, lines: [], serviceTerms: null, coverMessage: null };
  }
  const { language = 'it' } = to;
  const template = await readTemplate(db, { service, language });
  const { items, socItems } = await readPriceList(db);
  const priced = (line: OfferLine): OfferLine => {
    const item = line.needsPrice && items.find((listed) => itemName(listed, language) === line.description);
    if (!item || item.unitCents === null) return line;
    return { ...line, billing: item.billing, unitCents: item.unitCents, needsPrice: undefined };
  };
  const first = service === 'soc' ? (socLines ?? socItems.map((item) => itemLine(item, language))) : [];
  return {
    service,
    title: template.title,
    introduction:
      [template.introduction, await scopeOf(db, service, to, language)].filter(Boolean).join('\n\n') || null,
    lines: [...first, ...template.lines.map(priced)],
    serviceTerms: template.serviceTerms || null,
    coverMessage: template.coverMessage || null,
  };
}
