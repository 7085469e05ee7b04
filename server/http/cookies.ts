import type { Request } from 'express';

/** The value as sent, not decoded. */
export function readCookie(req: Request, name: string): string | undefined {
  const pair = req.headers.cookie?.split(';').find((entry) => entry.trimStart().startsWith(`${name}=`));
  return pair?.trim().slice(name.length + 1);
}
