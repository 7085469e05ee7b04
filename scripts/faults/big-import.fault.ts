import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_IMPORT_ROWS } from '@shared/rules/imports';
import { sendContact } from '../../tests/support/requests';
import { type Finding, figure, timed } from './measures';
import type { Scenario } from './scenario';
import { type Stage, survival } from './stage';
import { begin, exchange, formContent, type Message, post } from './wire';

const MAX_WAIT_MS = 250;
const IMPORT_TIMEOUT_MS = 180_000;

function leads(count: number): Buffer {
  const row = (_: unknown, n: number): string =>
    `Niccolò;Neri ${n};lead${n}@example.com;02 5550 ${n};Società ${n};03/11/2026;Vorrei un preventivo per ${n} postazioni`;
  return Buffer.from(
    ['Nome;Cognome;Email;Telefono;Azienda;Data;Messaggio', ...Array.from({ length: count }, row)].join('\n'),
  );
}

/** Runs `work` while visitors, one after another, send the contact form. */
async function amidVisitors(stage: Stage, what: string, work: () => Promise<[string, boolean]>): Promise<Finding> {
  let isWorking = true;
  let slowest = 0;
  const outcome = work().finally(() => {
    isWorking = false;
  });
  for (let n = 0; isWorking; n++) {
    const { ms } = await timed(sendContact(stage.visitor(), { email: `visitor${n}@example.org` }).expect(201));
    slowest = Math.max(slowest, ms);
    await sleep(100);
  }
  const [seen, holds] = await outcome;
  return {
    promise: `${what}, and no visitor waits ${MAX_WAIT_MS} ms`,
    seen: `${seen}; slowest visitor ${figure(slowest)} ms`,
    holds: holds && slowest < MAX_WAIT_MS,
  };
}

export const scenario: Scenario = {
  description: `preview, abandon and import ${figure(MAX_IMPORT_ROWS)} rows while visitors send a form`,
  async run(stage) {
    const cookie = await stage.signIn();
    const upload = (query: string, content: Buffer): Message =>
      post(`/api/admin/contacts/import?${query}`, formContent({}, { field: 'file', name: 'leads.csv', content }), {
        cookie,
      });
    const file = leads(MAX_IMPORT_ROWS);
    const send = async (query: string, expected: string, maxKb = Infinity): Promise<[string, boolean]> => {
      const message = upload(query, file);
      const { outgoing, reply } = begin(stage.url, message);
      outgoing.setTimeout(IMPORT_TIMEOUT_MS).end(message.body);
      const { result, ms } = await timed(reply);
      const kb = result.text.length / 1000;
      return [`${figure(kb)} kB in ${figure(ms)} ms`, result.text.includes(expected) && kb < maxKb];
    };
    await sendContact(stage.visitor()).expect(201);

    async function abandon(): Promise<[string, boolean]> {
      const small = (): Promise<{ ms: number }> => timed(exchange(stage.url, upload('dryRun=1', leads(1))));
      const before = await small();
      const previews = Array.from({ length: 4 }, () => {
        const message = upload('dryRun=1', file);
        return begin(stage.url, message).outgoing.end(message.body);
      });
      await sleep(1000);
      for (const preview of previews) preview.destroy();
      // Files are read one at a time, so this one would wait for any that were still being read.
      const after = await small();
      return [`the next took ${figure(after.ms)} ms, and ${figure(before.ms)} ms before`, after.ms < 3 * before.ms];
    }

    return [
      await amidVisitors(stage, 'The dialog gets a page of rows', () =>
        send('dryRun=1&limit=200', `"fresh":${MAX_IMPORT_ROWS}`, 100),
      ),
      await amidVisitors(stage, 'Four abandoned previews stop', abandon),
      await amidVisitors(stage, 'Every row is imported', () => send('limit=1', `"imported":${MAX_IMPORT_ROWS}`)),
      await amidVisitors(stage, 'A program gets every row', () => send('dryRun=1', `"duplicates":${MAX_IMPORT_ROWS}`)),
      await survival(stage),
    ];
  },
};
