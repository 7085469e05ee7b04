import { parentPort, workerData } from 'node:worker_threads';
import { AppError } from '../../../platform/errors';
import { type Leads, readLeads } from './read-leads';

export type LeadsOrRefusal = { leads: Leads } | { refusal: Pick<AppError, 'code' | 'text' | 'details'> };

async function read(): Promise<LeadsOrRefusal> {
  try {
    return { leads: await readLeads(workerData) };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { refusal: { code: error.code, text: error.text, details: error.details } };
  }
}

parentPort?.postMessage(await read());
