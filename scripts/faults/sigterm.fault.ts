import { once } from 'node:events';
import { MIB } from '@shared/rules/limits';
import { auditMail, auditRows } from './audit';
import { application, contact, withHeaders } from './forms';
import { figure, inParallel, tally, timed } from './measures';
import type { Scenario } from './scenario';
import { cvOf, hashOf } from './submissions';
import { begin, exchange } from './wire';

const REQUESTS = 20;

export const scenario: Scenario = {
  description: 'send SIGTERM while forms and CVs are half sent',
  async run(stage, dice) {
    const inFlight = await inParallel(REQUESTS, REQUESTS, async (index) => {
      const email = `visitor${index}@example.com`;
      const cv = index % 2 ? cvOf(email, MIB) : null;
      const message = cv ? application({ email }, cv) : contact({ email });
      const body = message.body ?? Buffer.alloc(0);
      const cutAt = dice.between(1, body.length - 1);
      // The go-ahead shows that the app has the request.
      const { outgoing, reply } = begin(stage.url, withHeaders(message, { Expect: '100-continue' }));
      await once(outgoing, 'continue');
      outgoing.write(body.subarray(0, cutAt));
      return { email, cvHash: cv && hashOf(cv), reply, finish: () => outgoing.end(body.subarray(cutAt)) };
    });

    const stopping = timed(stage.app.stop('SIGTERM'));
    await stage.app.waitFor(/Stopping/);
    const latecomer = await exchange(stage.url, contact());
    for (const { finish } of inFlight) finish();
    const replies = await Promise.all(inFlight.map(async (request) => ({ ...request, ...(await request.reply) })));
    const { result, ms } = await stopping;
    await stage.restart();

    const accepted = replies
      .filter(({ status }) => status === 201)
      .map(({ text, email, cvHash }) => ({ id: JSON.parse(text).id, email, cvHash }));
    return [
      {
        promise: 'Requests in flight finish, no new one is taken, and the exit is clean',
        seen: `${tally(replies.map(({ status }) => status))}; new: ${tally([latecomer.status])}; exit ${result.code} after ${figure(ms)} ms`,
        holds: accepted.length === REQUESTS && latecomer.status === 0 && result.code === 0,
      },
      await auditRows(stage, accepted),
      await auditMail(stage, accepted),
    ];
  },
};
