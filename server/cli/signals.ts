import { constants } from 'node:os';

/** Resolves when asked to stop. Repeats are ignored, because npm passes on a Ctrl-C that we have already had. */
export function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

/** Ends the process on a signal, with the shell's usual status, once `cleanUp` has run. */
export async function exitOnSignal(cleanUp: () => Promise<void>): Promise<void> {
  const signal = await stopSignal();
  await cleanUp().finally(() => process.exit(128 + constants.signals[signal]));
}
