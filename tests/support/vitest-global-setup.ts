import type { TestProject } from 'vitest/node';
import { startScratchCluster } from './scratch-cluster';

declare module 'vitest' {
  interface ProvidedContext {
    templateUrl: string;
  }
}

export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const cluster = await startScratchCluster();
  project.provide('templateUrl', cluster.templateUrl);
  return cluster.remove;
}
