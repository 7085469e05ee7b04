import { ensureBuilt } from './build';
import { ensureChromium } from './chromium';
import { startScratchCluster } from './scratch-cluster';

export default async function setup(): Promise<() => Promise<void>> {
  await ensureChromium();
  ensureBuilt();
  const cluster = await startScratchCluster();
  process.env.TEST_TEMPLATE_URL = cluster.templateUrl;
  return cluster.remove;
}
