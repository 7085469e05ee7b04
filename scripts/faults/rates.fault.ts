import { randomUUID } from 'node:crypto';
import { MAX_CV_BYTES } from '@shared/rules/limits';
import { newAddress, SENDER } from '../../tests/support/requests';
import { AGENTS } from '../../tests/support/user-agents';
import { application, booking, contact, withHeaders } from './forms';
import { type Finding, figure, inParallel, tally, timed } from './measures';
import type { Scenario } from './scenario';
import { survival } from './stage';
import { cvOf, freeSlots } from './submissions';
import { exchange, jsonContent, type Message, post } from './wire';

const AT_ONCE = 8;
const REFUSAL_WITHIN_MS = 5000;

type Rate = {
  promise: string;
  allowed: number;
  /** The figure that the refusal must name, when it is not the count of calls. */
  named?: number;
  /** Whether each call comes from a network address of its own. */
  isSpread?: boolean;
  message(index: number): Message;
};

async function exceed(url: string, { promise, allowed, named = allowed, isSpread, message }: Rate): Promise<Finding> {
  const sender: Message['headers'] = isSpread ? {} : { 'X-Forwarded-For': newAddress() };
  const answers = await inParallel(allowed * 10, AT_ONCE, (index) =>
    timed(exchange(url, withHeaders(message(index), sender))),
  );
  const refusals = answers.filter(
    ({ result: { status, headers, text } }) => status === 429 && headers['retry-after'] && text.includes(` ${named} `),
  );
  const slowest = Math.max(...refusals.map(({ ms }) => ms));
  return {
    promise,
    seen: `${tally(answers.map(({ result }) => result.status))}; slowest refusal ${figure(slowest)} ms`,
    holds: refusals.length === allowed * 9 && slowest < REFUSAL_WITHIN_MS,
  };
}

function rates(slots: string[]): Rate[] {
  const largestCv = application({}, cvOf(SENDER.email, MAX_CV_BYTES));
  const view = jsonContent({ sessionId: randomUUID(), visitorId: randomUUID(), page: '/' });
  return [
    { promise: '30 submissions in 10 minutes from one network', allowed: 30, message: () => contact() },
    {
      promise: '10 bookings a day from one network',
      allowed: 10,
      message: (index) => booking({ email: `visitor${index}@example.com`, appointmentDate: slots.pop() }),
    },
    {
      promise: '3 upcoming bookings for one e-mail address',
      allowed: 3,
      isSpread: true,
      message: () => booking({ appointmentDate: slots.pop() }),
    },
    { promise: '100 MiB of CVs a day from one network', allowed: 20, named: 100, message: () => largestCv },
    {
      promise: '300 attempts in 10 minutes from one network',
      allowed: 300,
      message: (index) =>
        index % 2 ? contact({ email: '' }) : post('/api/login/link', jsonContent({ token: 'spent' })),
    },
    {
      promise: '600 page views a minute from one network',
      allowed: 600,
      message: () => post('/api/analytics/visits', view, { 'User-Agent': AGENTS.chrome }),
    },
  ];
}

export const scenario: Scenario = {
  description: 'pass each limit of rate tenfold',
  async run(stage) {
    const findings: Finding[] = [];
    for (const rate of rates(await freeSlots(stage))) findings.push(await exceed(stage.url, rate));
    return [...findings, await survival(stage)];
  },
};
