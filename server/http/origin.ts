import type { RequestHandler } from 'express';
import { type Config, LOCAL_HOSTS } from '../platform/config';
import { AppError } from '../platform/errors';

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

function ownOrigins({ publicUrl, isLocal }: Config): Set<string> {
  const onHost = (hostname: string): string => Object.assign(new URL(publicUrl), { hostname }).origin;
  return new Set(isLocal ? LOCAL_HOSTS.map(onHost) : [publicUrl]);
}

/** Refuses a state-changing request from a browser on another origin. Programs send no `Origin`, and pass. */
export function sameOriginOnly(config: Config): RequestHandler {
  const allowed = ownOrigins(config);
  return (req, _res, next) => {
    const { origin, 'sec-fetch-site': site } = req.headers;
    const isForeign = origin ? !allowed.has(origin) : site === 'cross-site' || site === 'same-site';
    if (SAFE_METHODS.has(req.method) || !isForeign) return next();
    throw new AppError('forbidden', {
      it: `La richiesta arriva da un altro sito. Apri ${config.publicUrl} e riprova.`,
      en: `The request comes from another site. Open ${config.publicUrl} and try again.`,
    });
  };
}
