import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { type Config, loadConfig } from '../platform/config';
import { SetupError } from '../platform/setup-error';
import { decodeText } from '../platform/text-encoding';

function readEnvFile(): NodeJS.ProcessEnv {
  try {
    return parse(decodeText(readFileSync('.env')));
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
