import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_CV_BYTES } from '@shared/rules/limits';
import { auditRows } from './audit';
import { application } from './forms';
import { tally } from './measures';
import type { Scenario } from './scenario';
import { survival } from './stage';
import { type Accepted, cvOf, hashOf } from './submissions';
import { exchange } from './wire';

const VISITORS = 50;
const MAX_TRIES = 10;

export const scenario: Scenario = {
  description: `upload ${VISITORS} CVs of 5 MiB at once, from as many visitors`,
  async run(stage) {
    const uploads = Array.from({ length: VISITORS }, (_, index) => {
      const email = `visitor${index}@example.com`;
      const cv = cvOf(email, MAX_CV_BYTES);
      return { email, cvHash: hashOf(cv), message: application({ email }, cv) };
    });
    const accepted: Accepted[] = [];

    async function upload({ email, cvHash, message }: (typeof uploads)[number]): Promise<number[]> {
      const statuses: number[] = [];
      while (statuses.length < MAX_TRIES) {
        const { status, headers, text } = await exchange(stage.url, message);
        statuses.push(status);
        if (status === 201) accepted.push({ id: JSON.parse(text).id, email, cvHash });
        if (status !== 503 || !headers['retry-after']) break;
        await sleep(Number(headers['retry-after']) * 1000);
      }
      return statuses;
    }

    const tries = await Promise.all(uploads.map(upload));
    return [
      {
        promise: 'Each succeeds, at once or after the `Retry-After` that it is given',
        seen: `first try: ${tally(tries.map(([first = 0]) => first))}; ${accepted.length} stored by try ${Math.max(...tries.map(({ length }) => length))}`,
        holds: accepted.length === VISITORS,
      },
      await auditRows(stage, accepted),
      await survival(stage),
    ];
  },
};
