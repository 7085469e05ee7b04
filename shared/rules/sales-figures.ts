import { RENEWAL_DAYS } from './contracts';
import type { Day } from './days';
import { LOST_REASON_NAMES, type LostReason, STAGE_WEIGHTS } from './deals';
import type { Language } from './language';
import { formatEuros, formatNumber } from './numbers';

type Total = { count: number; cents: number };

/** Each `from` is the first day of a period that ends today. */
export type SalesFigures = {
  today: Day;
  open: Total;
  weightedCents: number;
  wonThisMonth: Total & { from: Day };
  wonThisYear: Total & { from: Day };
  recurring: Total;
  renewals: Total;
  outcomes: {
    from: Day;
    won: number;
    lost: number;
    /** Null when no deal closed. */
    winPercent: number | null;
    /** The commonest first. */
    lostReasons: (Total & { reason: LostReason | 'unknown' })[];
  };
};

const it = {
  open: 'Pipeline aperta',
  weighted: 'Pipeline ponderata',
  wonThisMonth: 'Vinto questo mese',
  wonThisYear: 'Vinto quest’anno',
  recurring: 'Ricavi ricorrenti annui',
  renewals: `Rinnovi a ${RENEWAL_DAYS} giorni`,
  winRate: 'Tasso di successo',
  lostReasons: 'Perché abbiamo perso',
  unknown: 'Motivo non indicato',
  deals: { one: 'trattativa', many: 'trattative' },
  contracts: { one: 'contratto', many: 'contratti' },
  weights: (weights: string): string => `${weights}% per fase`,
  wonOf: (won: string, closed: string): string => `${won} su ${closed} negli ultimi 12 mesi`,
  noneClosed: 'Nessuna chiusa in 12 mesi',
};

const en: typeof it = {
  open: 'Open pipeline',
  weighted: 'Weighted pipeline',
  wonThisMonth: 'Won this month',
  wonThisYear: 'Won this year',
  recurring: 'Recurring yearly revenue',
  renewals: `Renewals in ${RENEWAL_DAYS} days`,
  winRate: 'Win rate',
  lostReasons: 'Why we lost',
  unknown: 'No reason given',
  deals: { one: 'deal', many: 'deals' },
  contracts: { one: 'contract', many: 'contracts' },
  weights: (weights) => `${weights}% by stage`,
  wonOf: (won, closed) => `${won} of ${closed} in the last 12 months`,
  noneClosed: 'None closed in 12 months',
};

const WORDS = { it, en };

/** A figure in words, with the admin's list of the rows behind it. */
export type WordedFigure = { name: string; value: string; remark: string; href: string };

export type WordedFigures = {
  figures: WordedFigure[];
  lostTitle: string;
  lostReasons: WordedFigure[];
};

/** For the Overview and the morning mail alike. Amounts are rounded to the euro. */
export function wordFigures(sales: SalesFigures, language: Language): WordedFigures {
  const t = WORDS[language];
  const { outcomes } = sales;
  const number = (value: number): string => formatNumber(value, language);
  const euros = (cents: number): string => formatEuros(Math.round(cents / 100) * 100, language, { short: true });
  const total = ({ count, cents }: Total, { one, many } = t.deals) => ({
    value: euros(cents),
    remark: `${number(count)} ${count === 1 ? one : many}`,
  });
  const closed = (filter: string, from: string): string =>
    `/admin/deals?view=list&${filter}&closedFrom=${from}&closedTo=${sales.today}`;
  const open = '/admin/deals?view=list&status=open';
  const weights = Object.values(STAGE_WEIGHTS).join('/');

  return {
    figures: [
      { name: t.open, ...total(sales.open), href: open },
      { name: t.weighted, value: euros(sales.weightedCents), remark: t.weights(weights), href: '/admin/deals' },
      { name: t.wonThisMonth, ...total(sales.wonThisMonth), href: closed('status=won', sales.wonThisMonth.from) },
      { name: t.wonThisYear, ...total(sales.wonThisYear), href: closed('status=won', sales.wonThisYear.from) },
      { name: t.recurring, ...total(sales.recurring, t.contracts), href: '/admin/contracts?status=running' },
      { name: t.renewals, ...total(sales.renewals, t.contracts), href: '/admin/contracts?status=renewing' },
      {
        name: t.winRate,
        ...(outcomes.winPercent === null
          ? { value: '–', remark: t.noneClosed }
          : {
              value: `${outcomes.winPercent}%`,
              remark: t.wonOf(number(outcomes.won), number(outcomes.won + outcomes.lost)),
            }),
        href: closed('status=closed', outcomes.from),
      },
    ],
    lostTitle: t.lostReasons,
    lostReasons: outcomes.lostReasons.map(({ reason, count, cents }) => ({
      name: reason === 'unknown' ? t.unknown : LOST_REASON_NAMES[reason][language],
      value: number(count),
      remark: euros(cents),
      href: closed(`status=lost&lostReason=${reason}`, outcomes.from),
    })),
  };
}

/** Whether there is no deal and no contract to count. */
export function hasNoFigures({ open, wonThisYear, recurring, renewals, outcomes }: SalesFigures): boolean {
  return open.count + wonThisYear.count + recurring.count + renewals.count + outcomes.won + outcomes.lost === 0;
}
