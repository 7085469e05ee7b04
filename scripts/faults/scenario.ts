import type { Dice } from '../../server/cli/demo/dice';
import type { Finding } from './measures';
import type { Stage } from './stage';

/** What each `NAME.fault.ts` exports as `scenario`. */
export type Scenario = { description: string; run(stage: Stage, dice: Dice): Promise<Finding[]> };
