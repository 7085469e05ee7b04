import { setTimeout as sleep } from 'node:timers/promises';
import { auditMail, auditRows } from './audit';
import { eventually, tally } from './measures';
import type { Scenario } from './scenario';
import { streamSubmissions } from './submissions';

const KILLS = 20;

export const scenario: Scenario = {
  description: `kill -9 the app ${KILLS} times under a stream of submissions`,
  async run(stage, dice) {
    const { accepted, attempts, stop } = await streamSubmissions(stage);
    for (let kill = 0; kill < KILLS; kill++) {
      const enough = accepted.length + dice.between(4, 16);
      if (!(await eventually(() => accepted.length >= enough))) throw new Error('The app stopped taking submissions');
      await sleep(dice.between(0, 100));
      await stage.app.stop('SIGKILL');
      await stage.restart();
    }
    await stop();

    const statuses = attempts.map(({ status }) => status);
    return [
      {
        promise: `Across ${KILLS} kills, a retry with the same key ends in 201`,
        seen: tally(statuses),
        holds: statuses.every((status) => status === 201 || status === 0),
      },
      await auditRows(stage, accepted),
      await auditMail(stage, accepted),
    ];
  },
};
