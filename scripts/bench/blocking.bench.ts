import { findOnPath } from '../../server/platform/cluster/programs';
import { bareAudit, medianAudit } from './audit';
import { type Benchmark, printResult } from './benchmark';
import { withFullSite } from './full-site';

export const benchmark: Benchmark<'runs'> = {
  description: 'Lighthouse’s blocking time on home and /soc, in full Chromium',
  options: { runs: { help: 'audits of each page to take the median of', value: 5 } },

  async run({ runs }) {
    const browser = process.env.CHROMIUM_PATH ?? findOnPath('chromium');
    if (!browser) throw new Error('This needs full Chromium: install it, or name it in CHROMIUM_PATH.');
    await withFullSite(500, async ({ app }) => {
      const baselines = { 'bare page': (await bareAudit(runs, browser)).tbt ?? Number.NaN };
      for (const path of ['/', '/soc']) {
        await (await fetch(app.url + path)).arrayBuffer();
        const { tbt = Number.NaN, performance } = await medianAudit(app.url + path, runs, browser);
        printResult({
          label: `${path}, scoring ${performance}`,
          value: tbt,
          unit: 'ms',
          baselines,
          target: { atMost: 99 },
        });
      }
    });
  },
};
