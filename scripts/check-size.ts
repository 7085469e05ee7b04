/** Fails when the first load of a public page outgrows its budget. It weighs a new site as the server sends it. */
import { splitLanguage } from '@shared/rules/language';
import { withApp } from './bench/benchmark';
import { BUDGET_BYTES, pageWeight, sitemapPaths } from './page-weight';

await withApp({}, async ({ url }) => {
  const heaviest = new Map<string, number>();
  for (const address of await sitemapPaths(url)) {
    const { path } = splitLanguage(address);
    heaviest.set(path, Math.max(heaviest.get(path) ?? 0, await pageWeight(url + address)));
  }
  for (const [path, bytes] of heaviest) {
    const verdict = bytes > BUDGET_BYTES ? `  over the budget of ${BUDGET_BYTES / 1000} kB` : '';
    console.log(`${path.padEnd(18)}${(bytes / 1000).toFixed(1)} kB${verdict}`);
    if (verdict) process.exitCode = 1;
  }
});
