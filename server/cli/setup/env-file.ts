import { parse } from 'dotenv';
import { SetupError } from '../../platform/setup-error';
import type { Variables } from './variables';

const HEADING = `# Bastione's settings. Keep a copy away from this machine: a restore needs it.
# Single quotes keep $, # and spaces as they are. The other variables are in .env.example.
`;

/** Quotes a value so that dotenv, Compose, systemd and a shell all read it back unchanged. They share no escapes. */
export function quoted(name: string, value: string): string {
  if (/^[\w./:@%+,=-]*$/.test(value)) return value;
  if (!/['\p{Cc}]|\\$/u.test(value)) return `'${value}'`;
  if (!/["$`\\\p{Cc}]/u.test(value)) return `"${value}"`;
  throw new SetupError(
    `${name} cannot be written to .env. Leave out line breaks and backslashes, and type an apostrophe as ’.`,
  );
}

/** Changes only the lines of `old` that must change, so that comments and other variables stay. */
export function envFile(variables: Variables, old = ''): string {
  const before = parse(old);
  let text = `${(old.replaceAll('\r\n', '\n') || HEADING).trimEnd()}\n`;
  for (const [name, value] of Object.entries(variables)) {
    if (value === before[name]) continue;
    const line = value ? `${name}=${quoted(name, value)}\n` : '';
    const assignment = new RegExp(`^[ \\t]*(export[ \\t]+)?${name}[ \\t]*[=:].*\\n`, 'gm');
    text = name in before ? text.replace(assignment, () => line) : text + line;
  }
  return text;
}
