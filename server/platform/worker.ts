import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { PACKAGE_ROOT } from './paths';

/** The work ran out of the time or the memory that it was given. */
export class WorkerOverrun extends Error {}

const HEAP_MIB = 384;

function spawn(source: string, options: WorkerOptions): Worker {
  const isBuilt = !import.meta.url.endsWith('.ts');
  if (isBuilt) return new Worker(join(PACKAGE_ROOT, 'dist/server', basename(source).replace(/\.ts$/, '.js')), options);
  // A thread doesn't inherit the loader that lets development and tests run TypeScript.
  const url = JSON.stringify(pathToFileURL(join(PACKAGE_ROOT, source)).href);
  return new Worker(`import('tsx/esm/api').then((tsx) => (tsx.register(), import(${url})))`, {
    ...options,
    eval: true,
    execArgv: [],
  });
}

/**
 * Runs a `*.worker.ts` file on a thread of its own and answers its one message. It is for parsing what others wrote,
 * which may be slow or never end, and must not hold up requests. Aborting `signal` ends the thread.
 */
export async function runInWorker<Input, Output>(
  source: string,
  input: Input,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Output> {
  signal?.throwIfAborted();
  const worker = spawn(source, { workerData: input, resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB } });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Output>((resolve, reject) => {
      timer = setTimeout(() => reject(new WorkerOverrun()), timeoutMs);
      signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
      worker.once('message', resolve);
      worker.once('error', (error: NodeJS.ErrnoException) =>
        reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new WorkerOverrun() : error),
      );
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
