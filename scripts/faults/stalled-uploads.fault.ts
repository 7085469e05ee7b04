import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_CV_BYTES } from '@shared/rules/limits';
import { application } from './forms';
import { figure, tally, timed } from './measures';
import type { Scenario } from './scenario';
import { cvOf } from './submissions';
import { begin, exchange } from './wire';

const STALLED = 26;
const SLOW_SECONDS = 16;

export const scenario: Scenario = {
  description: `begin ${STALLED} uploads of 5 MiB and send five bytes of each`,
  async run({ url }) {
    const large = application({}, cvOf('large', MAX_CV_BYTES));
    const stalled = Array.from({ length: STALLED }, () => {
      const { outgoing } = begin(url, large);
      outgoing.write(large.body?.subarray(0, 5));
      return timed(new Promise((closed) => outgoing.on('socket', (socket) => socket.on('close', closed))));
    });

    async function sendSlowly(): Promise<number> {
      const message = application({}, cvOf('slow', 200_000));
      const body = message.body ?? Buffer.alloc(0);
      const { outgoing, reply } = begin(url, message);
      for (let second = 0; second < SLOW_SECONDS; second++) {
        outgoing.write(body.subarray(second * 1000, (second + 1) * 1000));
        await sleep(1000);
      }
      outgoing.end(body.subarray(SLOW_SECONDS * 1000));
      return (await reply).status;
    }

    const slow = sendSlowly();
    await sleep(1000);
    const real = await Promise.all([1, 2, 3].map(async () => (await exchange(url, large)).status));
    const longest = Math.max(...(await Promise.all(stalled)).map(({ ms }) => ms));
    return [
      { promise: 'Real CVs are taken meanwhile', seen: tally(real), holds: real.every((status) => status === 201) },
      { promise: 'Each is dropped within 15 s', seen: `the last after ${figure(longest)} ms`, holds: longest < 15_000 },
      {
        promise: `An upload that takes ${SLOW_SECONDS} s, but keeps moving, succeeds`,
        seen: tally([await slow]),
        holds: (await slow) === 201,
      },
    ];
  },
};
