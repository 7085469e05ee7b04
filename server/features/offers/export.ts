import type { Language } from '@shared/rules/language';
import { offerTotals } from '@shared/rules/offer-totals';
import { type OfferState, offerReference, offerState, recipientOf } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import { SERVICE_NAMES } from '@shared/rules/services';
import { type CompanyRow, companies, companyPeople, type OfferListQuery, type OfferRow, offers } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Download } from '../../http/responses';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { type CsvColumn, csvFile } from '../../platform/csv';
import { type Queryable, transaction } from '../../platform/database';
import { emit } from '../../platform/events';
import { readRows, streamRows } from '../../platform/paging';
import { offerFilter } from './reading';

type Row = { offer: OfferRow; company?: CompanyRow };

const STATES: Record<OfferState, Record<Language, string>> = {
  draft: { it: 'Bozza', en: 'Draft' },
  sent: { it: 'Inviata', en: 'Sent' },
  expired: { it: 'Scaduta', en: 'Expired' },
  won: { it: 'Vinta', en: 'Won' },
  lost: { it: 'Persa', en: 'Lost' },
  withdrawn: { it: 'Ritirata', en: 'Withdrawn' },
  superseded: { it: 'Sostituita', en: 'Replaced' },
};

async function withCompanies(db: Queryable, batch: OfferRow[]): Promise<Row[]> {
  const personIds = batch.flatMap(({ personId }) => personId ?? []);
  const linked = await db
    .select({ personId: companyPeople.personId, company: companies })
    .from(companyPeople)
    .innerJoin(companies, eq(companies.id, companyPeople.companyId))
    .where(isAmong(companyPeople.personId, personIds));
  const companyOf = new Map(linked.map(({ personId, company }) => [personId, company]));
  return batch.map((offer) => ({ offer, company: companyOf.get(offer.personId ?? '') }));
}

/** The offers that the list shows, newest first, with what an invoice needs. */
export async function exportOffers(ctx: Context, query: OfferListQuery, language: Language): Promise<Download> {
  const { db, clock } = ctx;
  const today = romeDay(clock.now());
  const column = (it: string, en: string, cell: CsvColumn<Row>['cell']): CsvColumn<Row> => ({
    heading: { it, en }[language],
    cell,
  });
  const total =
    (name: keyof ReturnType<typeof offerTotals>) =>
    ({ offer }: Row) => ({ cents: offerTotals(offer.lines, offer.vatPercent)[name] });
  const columns = [
    column('Numero', 'Number', ({ offer }) => offerReference(offer)),
    column('Stato', 'Status', ({ offer }) => STATES[offerState(offer, today)][language]),
    column('Servizio', 'Service', ({ offer }) => SERVICE_NAMES[offer.service][language]),
    column('Oggetto', 'Subject', ({ offer }) => offer.title),
    column('Inviata il', 'Sent on', ({ offer }) => offer.sentAt),
    column('Chiusa il', 'Closed on', ({ offer }) => offer.closedAt),
    column('Referente', 'Contact', ({ offer }) => `${offer.firstName} ${offer.lastName}`.trim()),
    column('Email', 'Email', ({ offer }) => recipientOf(offer)),
    column('Ragione sociale', 'Company', ({ offer, company }) => company?.name ?? offer.company),
    column('Indirizzo', 'Address', ({ offer, company }) => company?.address ?? offer.address),
    column('CAP', 'Postcode', ({ company }) => company?.postalCode),
    column('Comune', 'Town', ({ company }) => company?.city),
    column('Provincia', 'Province', ({ company }) => company?.province),
    column('Paese', 'Country', ({ company }) => company?.country),
    column('Partita IVA', 'VAT number', ({ company }) => company?.vatNumber),
    column('Codice fiscale', 'Tax code', ({ company }) => company?.taxCode),
    column('P.IVA o C.F. nell’offerta', 'Tax id in the offer', ({ offer }) => offer.taxId),
    column('Codice SDI', 'SDI code', ({ company }) => company?.sdiCode),
    column('PEC', 'PEC', ({ company }) => company?.pec),
    column('Imponibile', 'Before VAT', total('netCents')),
    column('IVA (%)', 'VAT (%)', ({ offer }) => offer.vatPercent),
    column('IVA', 'VAT', total('vatCents')),
    column('Totale', 'Total', total('grossCents')),
    column('Canone annuo', 'Yearly fee', total('laterYearsCents')),
    column('Pagamento', 'Payment', ({ offer }) => offer.issuer?.paymentTerms ?? offer.paymentTerms),
  ];
  const rows = await streamRows(async (range) => {
    const page = await readRows(db, offers, offerFilter(query, today), range);
    return { ...page, rows: await withCompanies(db, page.rows) };
  });
  await transaction(db, (tx) => emit(tx, ctx, 'offers.exported', { at: clock.now() }));
  return csvFile(`${{ it: 'offerte', en: 'offers' }[language]}-${today}.csv`, columns, rows);
}
