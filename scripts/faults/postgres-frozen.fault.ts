import { playOutage } from './outage';
import type { Scenario } from './scenario';

export const scenario: Scenario = {
  description: 'freeze PostgreSQL with SIGSTOP under load, and let it go on',
  run: (stage, dice) =>
    playOutage(stage, dice, { begin: stage.postgres.freeze, end: stage.postgres.thaw, refusalWithinMs: 6000 }),
};
