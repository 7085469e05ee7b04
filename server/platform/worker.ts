import { once } from 'node:events';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { Mutex } from 'async-mutex';
import { PACKAGE_ROOT } from './paths';

/** The work ran out of the time or the memory that it was given. */
export class WorkerOverrun extends Error {}

const resourceLimits = { maxOldGenerationSizeMb: 384 };
export const IDLE_MS = 30_000;
export const IS_BUILT = !import.meta.url.endsWith('.ts');

export const workerPath = (source: string): string =>
  join(PACKAGE_ROOT, IS_BUILT ? `dist/server/${basename(source, '.ts')}.js` : source);

function spawn(source: string, options: WorkerOptions): Worker {
  if (IS_BUILT) return new Worker(workerPath(source), options);
  // A thread doesn't inherit the loader that lets development and tests run TypeScript.
  const url = JSON.stringify(pathToFileURL(workerPath(source)).href);
  return new Worker(`import('tsx/esm/api').then((tsx) => (tsx.register(), import(${url})))`, {
    ...options,
    eval: true,
    execArgv: [],
  });
}

async function nextAnswer<Output>(worker: Worker, timeoutMs: number, signal?: AbortSignal): Promise<Output> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), timeoutMs);
  try {
    const [answer] = await once(worker, 'message', {
      signal: AbortSignal.any([late.signal, ...(signal ? [signal] : [])]),
    });
    return answer;
  } catch (error) {
    signal?.throwIfAborted();
    const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw late.signal.aborted || isOutOfMemory ? new WorkerOverrun() : error;
  } finally {
    clearTimeout(timer);
  }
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
  const worker = spawn(source, { workerData: input, resourceLimits });
  try {
    return await nextAnswer(worker, timeoutMs, signal);
  } finally {
    await worker.terminate();
  }
}

/**
 * The same for inputs that come in runs, where starting a thread would cost more than the work. The file answers each
 * message with one. Inputs take turns on one thread, which is replaced after a failure and ends when left idle.
 */
export function reusedWorker<Input, Output>(source: string): (input: Input, timeoutMs: number) => Promise<Output> {
  const turns = new Mutex();
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;

  function retire(which: Worker): void {
    if (worker === which) worker = undefined;
    void which.terminate();
  }

  function start(): Worker {
    const started = spawn(source, { resourceLimits });
    return started.on('error', () => retire(started));
  }

  return (input, timeoutMs) =>
    turns.runExclusive(async () => {
      clearTimeout(idleTimer);
      worker ??= start();
      const current = worker;
      try {
        current.postMessage(input);
        const answer = await nextAnswer<Output>(current, timeoutMs);
        current.unref();
        idleTimer = setTimeout(() => retire(current), IDLE_MS).unref();
        return answer;
      } catch (error) {
        retire(current);
        throw error;
      }
    });
}
