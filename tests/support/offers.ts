import { extractText } from 'unpdf';
import type { TestApp } from './app';
import { sendQuote } from './requests';

export const LINE = { description: 'Penetration test', billing: 'once', quantity: 1, unitCents: 100_000 };

/** The text of each page of a PDF, with single spaces. */
export async function pdfPages(content: Buffer) {
  const { text } = await extractText(new Uint8Array(content));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

/** The admin's calls about offers. Each answers the offer. */
export async function offerDesk(app: TestApp) {
  const admin = await app.admin();
  const path = ({ id }, rest = '') => `/api/admin/offers/${id}${rest}`;
  const desk = {
    admin,
    path,
    read: async (offer) => (await admin.get(path(offer)).expect(200)).body,
    start: async (origin = {}) => (await admin.post('/api/admin/offers').send(origin).expect(201)).body,
    save: async (offer, changes) =>
      (
        await admin
          .put(path(offer))
          .send({ ...offer, ...changes })
          .expect(200)
      ).body,
    send: async (offer) => (await admin.post(path(offer, '/send')).send({}).expect(200)).body,
    revise: async (offer) => (await admin.post(path(offer, '/revisions')).expect(201)).body,
    pdf: async (offer): Promise<Buffer> => (await admin.get(path(offer, '/pdf')).expect(200)).body,
    draft: async (fields = {}) =>
      desk.start({ socQuoteId: (await sendQuote(app.visitor(), fields).expect(201)).body.id }),
    sent: async (fields = {}) => desk.send(await desk.draft(fields)),
    quoteOf: async ({ socQuoteId }) => (await admin.get(`/api/admin/soc-quotes/${socQuoteId}`).expect(200)).body,
  };
  return desk;
}

/** The API path behind an offer's private link. */
export const linkPath = ({ link }, rest = '') => `/api/offers/${link.split('/').pop()}${rest}`;
