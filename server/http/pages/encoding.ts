import type { Request } from 'express';

export type Encoding = 'br' | 'gzip' | 'identity';

/** Brotli whenever it is accepted: browsers list gzip first without preferring it. */
export function bestEncoding(req: Request): Encoding {
  if (req.acceptsEncodings('br')) return 'br';
  return req.acceptsEncodings('gzip') ? 'gzip' : 'identity';
}
