import { formatNumber } from '@shared/rules/numbers';
import { fillDemo } from './demo/fill';
import { readConfig } from './environment';
import { report, withContext } from './runtime';

export async function demo(views: number): Promise<void> {
  const requests = await withContext(readConfig(), { create: true }, (ctx) => fillDemo(ctx, views, report));
  console.log(
    `Added a fictional year: ${formatNumber(views, 'en')} page views and ${formatNumber(requests, 'en')} requests.`,
  );
}
