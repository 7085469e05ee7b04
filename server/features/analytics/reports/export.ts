import type { Breakdown } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import type { Language, Localized } from '@shared/rules/language';
import type { BreakdownRow, DayFigures } from '@shared/schema';
import type { Download } from '../../../http/answers';
import { type CsvColumn, csvFile } from '../../../platform/csv';
import type { Db } from '../../../platform/database';
import { readBreakdown } from './breakdown';
import { readDays } from './timeline';

type Column<Row> = Localized & Pick<CsvColumn<Row>, 'cell'>;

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
const UNKNOWN = { it: '(sconosciuto)', en: '(unknown)' };

const VISITS: Column<{ visits: number }> = { it: 'Visite', en: 'Visits', cell: (row) => row.visits };
const VIEWS: Column<{ pageViews: number | null }> = {
  it: 'Pagine viste',
  en: 'Page views',
  cell: (row) => row.pageViews,
};
const CONVERTED: Column<{ convertedVisits: number }> = {
  it: 'Visite con richiesta',
  en: 'Visits with a request',
  cell: (row) => row.convertedVisits,
};

const DAY_COLUMNS: Column<DayFigures>[] = [
  { it: 'Giorno', en: 'Day', cell: ({ day }) => ({ day }) },
  VISITS,
  { it: 'Visitatori', en: 'Visitors', cell: (row) => row.visitors },
  VIEWS,
  { it: 'Rimbalzi', en: 'Bounces', cell: (row) => row.bounces },
  CONVERTED,
  { it: 'Richieste', en: 'Requests', cell: (row) => row.requests },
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
    { it: 'Conversione %', en: 'Conversion rate %', cell: (row) => row.conversionRate },
  ];
}

export async function exportReport(
  db: Db,
  range: DayRange,
  by: Breakdown | 'day',
  language: Language,
): Promise<Download> {
  function file<Row>(columns: Column<Row>[], rows: Row[]): Download {
    const headed = columns.map((column) => ({ heading: column[language], cell: column.cell }));
    return csvFile(`analytics-${by}-${range.from}-${range.to}.csv`, headed, rows);
  }
  if (by === 'day') return file(DAY_COLUMNS, await readDays(db, range));
  return file(breakdownColumns(by, language), await readBreakdown(db, range, by));
}
