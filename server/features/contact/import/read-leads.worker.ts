import { serialize } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { inBatches } from '../../../platform/batches';
import { AppError } from '../../../platform/errors';
import { type Leads, readLeads } from './read-leads';

type LongList = 'rows' | 'problems' | 'nameQuestions';
/** A message is unpacked in one go, which would stall the server, so the long lists travel as serialised batches. */
type PackedLeads = Omit<Leads, LongList> & Record<LongList, Uint8Array[]>;
export type LeadsOrRefusal = { leads: PackedLeads } | { refusal: Pick<AppError, 'code' | 'text' | 'details'> };

async function pack(list: unknown[]): Promise<Uint8Array[]> {
  const batches: Uint8Array[] = [];
  for await (const batch of inBatches(list)) batches.push(serialize(batch));
  return batches;
}

async function read(): Promise<LeadsOrRefusal> {
  try {
    const { rows, problems, nameQuestions, ...rest } = await readLeads(workerData);
    return {
      leads: {
        ...rest,
        rows: await pack(rows),
        problems: await pack(problems),
        nameQuestions: await pack(nameQuestions),
      },
    };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { refusal: { code: error.code, text: error.text, details: error.details } };
  }
}

parentPort?.postMessage(await read());
