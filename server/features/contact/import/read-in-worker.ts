import { deserialize } from 'node:v8';
import { inBatches } from '../../../platform/batches';
import { AppError, fieldError } from '../../../platform/errors';
import { runInWorker, WorkerOverrun } from '../../../platform/worker';
import type { LeadFile, Leads } from './read-leads';
import type { LeadsOrRefusal } from './read-leads.worker';

const WORKER = 'server/features/contact/import/read-leads.worker.ts';
const TIMEOUT_MS = 60_000;

// One file at a time, since each can take hundreds of megabytes and a whole core.
let queue: Promise<unknown> = Promise.resolve();

async function unpack<Item>(batches: Uint8Array[]): Promise<Item[]> {
  const items: Item[] = [];
  for await (const slice of inBatches(batches, { size: 1 }))
    items.push(...slice.flatMap((batch) => deserialize(batch)));
  return items;
}

export async function readInWorker(file: LeadFile, signal?: AbortSignal): Promise<Leads> {
  const reading = queue.then(() => runInWorker<LeadFile, LeadsOrRefusal>(WORKER, file, TIMEOUT_MS, signal));
  queue = reading.then(
    () => {},
    () => {},
  );
  const outcome = await reading.catch((error: unknown) => {
    if (!(error instanceof WorkerOverrun)) throw error;
    throw fieldError('too_large', 'file', {
      it: 'ha troppe celle per essere letto: copia i contatti in un foglio nuovo, o salvalo come CSV',
      en: 'it has too many cells to be read: copy the contacts to a new sheet, or save it as CSV',
    });
  });
  if ('refusal' in outcome) throw new AppError(outcome.refusal.code, outcome.refusal.text, outcome.refusal.details);
  const { rows, problems, nameQuestions, ...rest } = outcome.leads;
  return {
    ...rest,
    rows: await unpack(rows),
    problems: await unpack(problems),
    nameQuestions: await unpack(nameQuestions),
  };
}
