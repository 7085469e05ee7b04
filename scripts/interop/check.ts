import type { Finding } from '../faults/measures';

/** What each `NAME.interop.ts` exports as `check`. */
export type Check = {
  description: string;
  /** Debian's packages, each with a file that shows it to be installed. */
  needs: Record<string, string>;
  run(): Promise<Finding[]>;
};
