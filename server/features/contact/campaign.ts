import type { Language } from '@shared/rules/language';
import { articleDocuments, articlePublications, type ContactForm, contactRequests } from '@shared/schema';
import { and, desc, eq, lte } from 'drizzle-orm';
import type { Download } from '../../http/responses';
import type { Received } from '../../intake/receive';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import { randomToken } from '../../platform/secrets';

type CampaignColumns = Record<'campaignId' | 'campaignTitle' | 'documentToken', string | null>;

const WITHDRAWN = {
  it: 'Questo documento non è più disponibile. Se ti serve, rispondi alla nostra email.',
  en: 'This document is no longer available. If you need it, reply to our email.',
};

export const documentPath = (token: string): string => `/api/documents/${token}`;

/** A campaign page as visitors have it now: in this language, or else in the other. */
async function publicCampaign(db: Queryable, id: string, language: Language, now: Date) {
  const { articleId, kind, publishedAt, title, documentId } = articlePublications;
  const [page] = await db
    .select({ title, documentId })
    .from(articlePublications)
    .where(and(eq(articleId, id), eq(kind, 'campaign'), lte(publishedAt, now)))
    .orderBy(desc(eq(articlePublications.language, language)));
  return page;
}

/** What a request keeps of its campaign page. One that was withdrawn while the form was open costs only the PDF. */
export async function campaignColumns(db: Queryable, form: ContactForm, received: Received): Promise<CampaignColumns> {
  if (!form.campaignId) return { campaignId: null, campaignTitle: null, documentToken: null };
  const page = await publicCampaign(db, form.campaignId, received.language, received.createdAt);
  return {
    campaignId: form.campaignId,
    campaignTitle: page?.title ?? form.campaignTitle ?? null,
    documentToken: page?.documentId ? randomToken() : null,
  };
}

/** The PDF that the request's page offers now, so a corrected one reaches those who already have the link. */
export async function readDocument({ db, clock }: Context, token: string): Promise<Download> {
  if (!/^[\w-]{43}$/.test(token)) throw new AppError('not_found');
  const { campaignId, language } = found(
    await db
      .select({ campaignId: contactRequests.campaignId, language: contactRequests.language })
      .from(contactRequests)
      .where(eq(contactRequests.documentToken, token)),
  );
  const page = campaignId ? await publicCampaign(db, campaignId, language, clock.now()) : undefined;
  if (!page?.documentId) throw new AppError('gone', WITHDRAWN);
  const { name, content } = found(
    await db.select().from(articleDocuments).where(eq(articleDocuments.id, page.documentId)),
  );
  return { name, contentType: 'application/pdf', content };
}
