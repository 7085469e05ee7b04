import { reusedWorker, WorkerOverrun } from './worker';

export type Task = { input: unknown; timeoutMs: number };
export type Answer = { output: unknown } | { isOverrun: boolean; code?: string };

const MEMORY_CHECK_MS = 5;

const [source = '', maxGrowthBytes] = process.argv.slice(2);
const maxBytes = process.memoryUsage.rss() + Number(maxGrowthBytes);
// The work goes on a thread, which leaves this one free to watch it.
const run = reusedWorker(source);

/** Not `process.exit`, which would wait for the thread. */
const die = (): boolean => process.kill(process.pid, 'SIGKILL');

process.on('disconnect', die);

process.on('message', async ({ input, timeoutMs }: Task) => {
  const watch = setInterval(() => process.memoryUsage.rss() > maxBytes && die(), MEMORY_CHECK_MS);
  const answer: Answer = await run(input, timeoutMs).then(
    (output) => ({ output }),
    (error) => ({ isOverrun: error instanceof WorkerOverrun, code: error.code }),
  );
  clearInterval(watch);
  process.send?.(answer);
});
