import { type Breakdown, type Export, OTHER } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import type { Language, Localized } from '@shared/rules/language';
import type { BreakdownRow, DayFigures, RevenueRow } from '@shared/schema';
import type { Download } from '../../../http/responses';
import { may } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { type CsvColumn, csvFile } from '../../../platform/csv';
import { transaction } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { readBreakdown } from './breakdown';
import type { ReportRange } from './range';
import { readRevenue } from './revenue';
import { readDays } from './timeline';

declare module '../../../platform/events' {
  interface Events {
    'analytics.exported': { range: DayRange };
  }
}

type Column<Row> = Localized & Pick<CsvColumn<Row>, 'cell'> & { isSales?: boolean };

const KEY_HEADINGS: Record<Breakdown, Localized> = {
  page: { it: 'Pagina', en: 'Page' },
  entry: { it: 'Pagina di ingresso', en: 'Entry page' },
  exit: { it: 'Pagina di uscita', en: 'Exit page' },
  source: { it: 'Fonte', en: 'Source' },
  campaign: { it: 'Campagna', en: 'Campaign' },
  device: { it: 'Dispositivo', en: 'Device' },
  browser: { it: 'Browser', en: 'Browser' },
  country: { it: 'Paese', en: 'Country' },
};

const DIRECT = { it: '(diretto)', en: '(direct)' };
const NO_CAMPAIGN = { it: '(nessuna campagna)', en: '(no campaign)' };
const UNKNOWN = { it: '(sconosciuto)', en: '(unknown)' };

const VISITS: Column<{ visits: number }> = { it: 'Visite', en: 'Visits', cell: (row) => row.visits };
const REQUESTS: Column<{ requests: number }> = {
  it: 'Richieste',
  en: 'Requests',
  cell: (row) => row.requests,
  isSales: true,
};
const VIEWS: Column<{ pageViews: number | null }> = {
  it: 'Pagine viste',
  en: 'Page views',
  cell: (row) => row.pageViews,
};
const CONVERTED: Column<{ convertedVisits: number }> = {
  it: 'Visite con richiesta',
  en: 'Visits with a request',
  cell: (row) => row.convertedVisits,
  isSales: true,
};

const DAY_COLUMNS: Column<DayFigures>[] = [
  { it: 'Giorno', en: 'Day', cell: ({ day }) => ({ day }) },
  VISITS,
  { it: 'Visitatori', en: 'Visitors', cell: (row) => row.visitors },
  VIEWS,
  { it: 'Rimbalzi', en: 'Bounces', cell: (row) => row.bounces },
  CONVERTED,
  REQUESTS,
  { it: 'Secondi sul sito', en: 'Seconds on the site', cell: (row) => row.seconds },
];

function breakdownColumns(by: Breakdown, language: Language): Column<BreakdownRow>[] {
  const further: Partial<Record<Breakdown, Column<BreakdownRow>[]>> = {
    campaign: [{ ...KEY_HEADINGS.source, cell: (row) => row.source || DIRECT[language] }],
    page: [VIEWS, { it: 'Secondi per vista', en: 'Seconds a view', cell: (row) => row.secondsPerView }],
  };
  return [
    { ...KEY_HEADINGS[by], cell: (row) => row.key || (by === 'source' ? DIRECT : UNKNOWN)[language] },
    ...(further[by] ?? []),
    VISITS,
    { it: 'Rimbalzo %', en: 'Bounce rate %', cell: (row) => row.bounceRate },
    CONVERTED,
    { it: 'Conversione %', en: 'Conversion rate %', cell: (row) => row.conversionRate, isSales: true },
  ];
}

function revenueColumns(by: 'source' | 'campaign', language: Language): Column<RevenueRow>[] {
  const unnamed = by === 'source' ? DIRECT : NO_CAMPAIGN;
  const source: Column<RevenueRow> = {
    ...KEY_HEADINGS.source,
    cell: (row) => (row.key && row.key !== OTHER ? row.source || DIRECT[language] : null),
  };
  return [
    { ...KEY_HEADINGS[by], cell: ({ key }) => key || (key === null ? UNKNOWN : unnamed)[language] },
    ...(by === 'campaign' ? [source] : []),
    VISITS,
    REQUESTS,
    { it: 'Chiamate svolte', en: 'Calls held', cell: (row) => row.callsHeld },
    { it: 'Offerte inviate', en: 'Offers sent', cell: (row) => row.offers },
    { it: 'Offerte vinte', en: 'Offers won', cell: (row) => row.wonOffers },
    { it: 'Vinto €', en: 'Won €', cell: (row) => ({ cents: row.wonCents }) },
    { it: 'Aperto oggi €', en: 'Open today €', cell: (row) => ({ cents: row.openCents }) },
  ];
}

export async function exportReport(
  ctx: Context,
  range: ReportRange,
  { by, merged }: { by: Export; merged: boolean },
  language: Language,
): Promise<Download> {
  async function file<Row>(columns: Column<Row>[], rows: Row[]): Promise<Download> {
    await transaction(ctx.db, (tx) =>
      emit(tx, ctx, 'analytics.exported', { range: { from: range.from, to: range.to }, at: ctx.clock.now() }),
    );
    const shown = columns.filter(({ isSales }) => !isSales || may(ctx.actor, 'sales'));
    const headed = shown.map((column) => ({ heading: column[language], cell: column.cell }));
    return csvFile(`analytics-${by}-${range.from}-${range.to}.csv`, headed, rows);
  }
  if (by === 'day') return file(DAY_COLUMNS, await readDays(ctx.db, range));
  if (by === 'revenue-source' || by === 'revenue-campaign') {
    if (!may(ctx.actor, 'sales')) throw new AppError('forbidden');
    const split = by === 'revenue-source' ? 'source' : 'campaign';
    return file(revenueColumns(split, language), (await readRevenue(ctx, range, { merged }))[split]);
  }
  return file(breakdownColumns(by, language), await readBreakdown(ctx.db, range, by, { merged }));
}
