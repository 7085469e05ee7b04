import { basename, join } from 'node:path';
import express, { type ErrorRequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';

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

/** `express.static` raises this after setting the file's own headers, which must not make the refusal cacheable. */
const refusePrecondition: ErrorRequestHandler = (err, _req, res, next) => {
  if (err?.status !== 412) return next(err);
  res.status(412).set('Cache-Control', 'no-store').removeHeader('Content-Encoding');
  res.end();
};

/** The build's files. Those under `/assets` have their content's hash in their name, and scripts are compressed already. */
export function serveAssets(folder: string): Router {
  const hashed = expressStaticGzip(join(folder, 'assets'), {
    enableBrotli: true,
    // Browsers list gzip first without preferring it.
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      redirect: false,
      acceptRanges: false,
      lastModified: false,
      immutable: true,
      maxAge: '1y',
      setHeaders(res, path) {
        // A worker obeys the policy that comes with its own script, and not the page's.
        if (basename(path).includes('.worker.')) return;
        for (const name of DOCUMENT_HEADERS) res.removeHeader(name);
      },
    },
  });

  return Router()
    .use('/assets', hashed, (_req, res) => void res.sendStatus(404))
    .get(/^\/[\w-]+\.\w+$/, express.static(folder, { index: false, acceptRanges: false, maxAge: '1d' }))
    .use(refusePrecondition);
}
