import { inject } from 'vitest';
import { cloneDatabase, type TestDatabase } from './scratch-cluster';

/** A migrated database for one test file or, with `empty`, one with no tables. */
export function createTestDatabase(options?: { empty?: boolean }): Promise<TestDatabase> {
  return cloneDatabase(inject('templateUrl'), options);
}
