import { playOutage } from './outage';
import type { Scenario } from './scenario';

export const scenario: Scenario = {
  description: 'stop PostgreSQL under load, and start it again',
  run: (stage, dice) =>
    playOutage(stage, dice, { begin: stage.postgres.stop, end: stage.postgres.start, refusalWithinMs: 2000 }),
};
