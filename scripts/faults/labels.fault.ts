import { randomUUID } from 'node:crypto';
import { newAddress } from '../../tests/support/requests';
import { AGENTS } from '../../tests/support/user-agents';
import { eventually, inParallel } from './measures';
import type { Scenario } from './scenario';
import { exchange, jsonContent, post } from './wire';

const MADE_UP = 200;

export const scenario: Scenario = {
  description: 'view 200 made-up pages and campaigns from one address',
  async run(stage) {
    function view(page: string, address: string): Promise<unknown> {
      const body = jsonContent({ sessionId: randomUUID(), visitorId: randomUUID(), page });
      const headers = { 'User-Agent': AGENTS.chrome, 'X-Forwarded-For': address };
      return exchange(stage.url, post('/api/analytics/visits', body, headers));
    }
    const stranger = newAddress();
    await inParallel(MADE_UP, 8, (n) => view(`/made-up-${n}?utm_source=s${n}&utm_campaign=c${n}`, stranger));
    await view('/soc?utm_source=newsletter&utm_campaign=nis2', newAddress());

    await eventually(async () => (await stage.sql('select from site_visits')).length > MADE_UP);
    const rows = await stage.sql<{ key: string }>(
      `select key from daily_traffic where dimension in ('page', 'source', 'campaign')`,
    );
    const kept = ['/soc', 'newsletter', 'nis2'].filter((name) => rows.some(({ key }) => key === name));
    return [
      {
        promise: 'The next visitor’s page, source and campaign keep their names',
        seen: `${kept.length} of 3 kept, among ${rows.length} labels`,
        holds: kept.length === 3,
      },
    ];
  },
};
