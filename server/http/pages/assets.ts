import { join } from 'node:path';
import express, { type ErrorRequestHandler, Router } from 'express';
import { bestEncoding } from './encoding';

/** These govern documents. On a script or a font they only add half a kilobyte to every answer. */
const DOCUMENT_HEADERS = [
  'Content-Security-Policy',
  'Cross-Origin-Opener-Policy',
  'Origin-Agent-Cluster',
  'X-DNS-Prefetch-Control',
  'X-Download-Options',
  'X-Frame-Options',
  'X-Permitted-Cross-Domain-Policies',
  'X-XSS-Protection',
];

const SUFFIXES = { br: '.br', gzip: '.gz' };

/** `express.static` raises this after setting the file's own headers, which must not make the refusal cacheable. */
const refusePrecondition: ErrorRequestHandler = (err, _req, res, next) => {
  if (err?.status !== 412) return next(err);
  res.status(412).set('Cache-Control', 'no-store').removeHeader('Content-Encoding');
  res.end();
};

/** The build's files. Those under `/assets` have their content's hash in their name, and scripts are compressed already. */
export function serveAssets(folder: string): Router {
  const hashed = express.static(join(folder, 'assets'), {
    index: false,
    redirect: false,
    acceptRanges: false,
    lastModified: false,
    immutable: true,
    maxAge: '1y',
    setHeaders(res, file) {
      const encoding = Object.entries(SUFFIXES).find(([, suffix]) => file.endsWith(suffix))?.[0];
      for (const name of DOCUMENT_HEADERS) res.removeHeader(name);
      res.setHeader('Vary', 'Accept-Encoding');
      if (!encoding) return;
      res.setHeader('Content-Encoding', encoding);
      res.setHeader('Content-Type', 'text/javascript; charset=utf-8');
    },
  });

  return Router()
    .use('/assets', (req, res, next) => {
      const encoding = bestEncoding(req);
      if (encoding !== 'identity' && req.path.endsWith('.js')) req.url = req.path + SUFFIXES[encoding];
      hashed(req, res, (err?: unknown) => (err ? next(err) : res.sendStatus(404)));
    })
    .get(/^\/[\w-]+\.\w+$/, express.static(folder, { index: false, acceptRanges: false, maxAge: '1d' }))
    .use(refusePrecondition);
}
