import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { type Config, loadConfig } from '../platform/config';
import { SetupError } from '../platform/setup-error';

function readEnvFile(): NodeJS.ProcessEnv {
  try {
    // Windows editors save with a byte order mark and CRLF.
    return parseEnv(readFileSync('.env', 'utf8').replace(/^\uFEFF|\r/g, '')) as NodeJS.ProcessEnv;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return {};
    throw new SetupError(`The .env file cannot be read: ${message}`);
  }
}

/** The configuration of a command: the environment, over the .env file in the current folder. */
export function readConfig(): Config {
  for (const [name, value] of Object.entries(readEnvFile())) process.env[name] ??= value;
  return loadConfig();
}
