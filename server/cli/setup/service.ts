import { userInfo } from 'node:os';
import { join } from 'node:path';
import { isRoot } from '../../platform/cluster/programs';
import { loadConfig } from '../../platform/config';
import { PACKAGE_ROOT } from '../../platform/paths';
import type { Variables } from './variables';

export type Service = {
  /** Where `.env` is, and so where every command runs. */
  folder: string;
  user: string;
  /** Whether `user` is the one who runs setup, and so can already reach everything. */
  isOwnAccount: boolean;
  /** Whole paths, since systemd has no PATH that leads to a Node.js from nvm. */
  command: [node: string, program: string];
};

function ownName(): string | undefined {
  try {
    return isRoot() ? undefined : userInfo().username;
  } catch {
    // A container can run under an id that has no name.
    return undefined;
  }
}

export function describeService(folder: string, user = ownName() ?? 'bastione'): Service {
  const command: Service['command'] = [process.execPath, join(PACKAGE_ROOT, 'dist/server/main.js')];
  return { folder, user, isOwnAccount: user === ownName(), command };
}

/** Names the data folder outright, as its default depends on who runs a command. One's own data stays where it is. */
export function placeData(variables: Variables, { isOwnAccount }: Service): Variables {
  variables.DATA_DIR ||= isOwnAccount ? loadConfig({}).dataDir : '/var/lib/bastione';
  return variables;
}
