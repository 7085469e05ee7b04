import { hasNoFigures, type WordedFigure, wordFigures } from '@shared/rules/sales-figures';
import { may } from '../../platform/actor';
import type { Declaration } from '../../platform/declarations/declaration';
import { type Block, details, paragraph } from '../../platform/mail/blocks';
import { readSalesFigures } from './service';

export const weeklyReport: Declaration['weeklyReport'] = async (db, { ctx, today }, language) => {
  if (!may(ctx.actor, 'sales')) return [];
  const sales = await readSalesFigures(db, today, { withDemo: false });
  if (hasNoFigures(sales)) return [];

  const { figures, lostTitle, lostReasons } = wordFigures(sales, language);
  const table = (rows: WordedFigure[]): Block =>
    details(
      rows.map(({ name, value, remark, href }) => ({
        label: name,
        value: `${value} · ${remark}`,
        url: ctx.config.publicUrl + href,
      })),
    );
  return [table(figures), ...(lostReasons.length > 0 ? [paragraph(lostTitle), table(lostReasons)] : [])];
};
