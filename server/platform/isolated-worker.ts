import { type ChildProcess, fork } from 'node:child_process';
import { Mutex } from 'async-mutex';
import type { Answer, Task } from './isolation.worker';
import { PACKAGE_ROOT } from './paths';
import { IDLE_MS, IS_BUILT, WorkerOverrun, workerPath } from './worker';

/** The input is not to blame: the install is broken, or the process could not start or was told to stop. */
export class WorkerUnavailable extends Error {}

/** The process crashed, or was killed by its own watch on memory or by the system's. */
class Killed extends WorkerOverrun {}

/** Ctrl-C and systemd send these to the server's children too. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function start(source: string, maxGrowthBytes: number): ChildProcess {
  return fork(workerPath('server/platform/isolation.worker.ts'), [source, String(maxGrowthBytes)], {
    cwd: PACKAGE_ROOT,
    // A parser has no use for the server's secrets.
    env: {},
    execArgv: IS_BUILT ? [] : ['--import', 'tsx'],
    serialization: 'advanced',
    // What a parser prints may quote the file.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

function nextAnswer(child: ChildProcess): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    child.once('message', resolve);
    child.once('error', (cause) => reject(new WorkerUnavailable(undefined, { cause })));
    child.once('exit', (_code, signal) =>
      reject(signal && !STOP_SIGNALS.includes(signal) ? new Killed() : new WorkerUnavailable()),
    );
  }).finally(() => child.removeAllListeners('error').removeAllListeners('exit'));
}

async function ask<Output>(child: ChildProcess, task: Task): Promise<Output> {
  // Writing to one that has just died fails, which its exit reports already.
  child.send?.(task, () => {});
  const answer = await nextAnswer(child);
  if ('output' in answer) return answer.output as Output;
  if (answer.code?.endsWith('MODULE_NOT_FOUND')) throw new WorkerUnavailable();
  throw answer.isOverrun ? new WorkerOverrun() : new Error('The worker failed');
}

/**
 * `reusedWorker` in a process of its own, for compressed files from strangers. A thread's limit leaves out its buffers,
 * which such a file can swell a thousandfold, and ending a thread neither stops a copy under way nor hands memory back
 * to the system. A process that grows by `maxGrowthBytes` is killed, which does both.
 */
export function isolatedWorker<Input, Output>(
  source: string,
  maxGrowthBytes: number,
): (input: Input, timeoutMs: number) => Promise<Output> {
  const turns = new Mutex();
  let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;

  function takeIdle(): ChildProcess | undefined {
    const child = idle?.child;
    clearTimeout(idle?.timer);
    idle = undefined;
    return child?.connected ? child : undefined;
  }

  async function runIn(child: ChildProcess, task: Task): Promise<Output> {
    child.ref();
    try {
      const output = await ask<Output>(child, task);
      child.unref();
      child.channel?.unref();
      idle = { child, timer: setTimeout(() => takeIdle()?.kill('SIGKILL'), IDLE_MS).unref() };
      return output;
    } catch (error) {
      child.kill('SIGKILL');
      throw error;
    }
  }

  return (input, timeoutMs) =>
    turns.runExclusive(() => {
      const task = { input, timeoutMs };
      const runAfresh = (): Promise<Output> => runIn(start(source, maxGrowthBytes), task);
      const used = takeIdle();
      if (!used) return runAfresh();
      // What earlier inputs left in memory is no fault of this one.
      return runIn(used, task).catch((error) => (error instanceof Killed ? runAfresh() : Promise.reject(error)));
    });
}
