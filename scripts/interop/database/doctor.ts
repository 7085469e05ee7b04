import { cli, type Env, freePort } from '../../../tests/support/cli';
import type { Finding } from '../../faults/measures';

/** Holds when the Database section of `doctor` matches. */
export async function doctorSays(promise: string, env: Env, expected: RegExp): Promise<Finding> {
  const { stdout, stderr } = await cli(['doctor'], { ...env, PORT: String(await freePort()) }).finished;
  const section = (/^Database\n(.*?)\n\n/ms.exec(stdout)?.[1] ?? stdout).replace(/\s+/g, ' ');
  const match = expected.exec(section)?.[0];
  return { promise, seen: stderr.split('\n')[0] || (match ?? section), holds: Boolean(match) && !stderr };
}
