import { ROUTES } from '@shared/rules/routes';
import type { Response } from 'express';
import type { Actor } from '../platform/actor';

const PAGES = ROUTES.flatMap(({ path }) => /^(.+\/):token$/.exec(path)?.[1] ?? []);
const PRIVATE_LINK = new RegExp(`(${PAGES.join('|')})[\\w-]{20,}`, 'g');

/** Whoever holds a private link can cancel a call or accept an offer with it, which a read-only token must not. */
export function sendJson(res: Response, body: unknown): void {
  const actor: Actor | undefined = res.locals.actor;
  if (actor?.type === 'token' && actor.token.readOnly) {
    res.type('json').send(JSON.stringify(body).replace(PRIVATE_LINK, '$1hidden'));
  } else res.json(body);
}
