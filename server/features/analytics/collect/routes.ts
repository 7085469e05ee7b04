import { randomUUID } from 'node:crypto';
import { isAdminPage, VISIT_IDLE_MS } from '@shared/rules/analytics';
import { consentForm, funnelStepForm, pageViewForm, timeOnPageForm } from '@shared/schema';
import type { Request, Response } from 'express';
import { readCookie } from '../../../http/cookies';
import { run } from '../../../http/middleware';
import { networkAddress } from '../../../http/network-address';
import { noContent } from '../../../http/responses';
import { route } from '../../../http/route';
import { type Sessions, sessionCookie } from '../../../http/session';
import type { Context } from '../../../platform/context';
import { findMember } from '../../../platform/members';
import { reducePage, reduceReferrer } from './addresses';
import type { EventBuffer } from './buffer';
import { recordConsent } from './consent';
import { minuteLimit } from './minute-limit';
import { readUserAgent } from './user-agent';

export function collectRoutes(ctx: Context, sessions: Sessions, buffer: EventBuffer) {
  const { config, clock } = ctx;
  const ownHost = reduceReferrer(config.publicUrl);
  const countView = minuteLimit(clock, 600, { it: 'pagine viste', en: 'page views' });
  const countEvent = minuteLimit(clock, 1200, { it: 'eventi', en: 'events' });
  const countConsent = minuteLimit(clock, 60, { it: 'scelte sui cookie', en: 'cookie choices' });

  /** Visitors have no session cookie, so they cost no query. */
  async function isSignedInMember(req: Request, res: Response): Promise<boolean> {
    if (!readCookie(req, sessionCookie(config))) return false;
    for (const middleware of sessions.middleware) await run(middleware, req, res);
    return req.user !== undefined && (await findMember(ctx.db, config, req.user.email)) !== null;
  }

  function countryOf(req: Request): string | null {
    const code = config.trustProxy > 0 && config.countryHeader ? req.get(config.countryHeader)?.toUpperCase() : null;
    return code && /^[A-Z]{2}$/.test(code) && code !== 'XX' ? code : null;
  }

  return [
    route({
      method: 'post',
      path: '/api/analytics/visits',
      access: 'public',
      summary: 'Record a page view',
      quiet: true,
      body: pageViewForm,
      response: noContent,
      async handle({ body, req, res }) {
        const address = networkAddress(req.ip);
        countView(address);
        const agent = readUserAgent(req.headers['user-agent']);
        const opened = reducePage(body.page);
        if (!agent || isAdminPage(opened.page) || (await isSignedInMember(req, res))) return;
        await buffer.add({
          type: 'view',
          id: body.viewId ?? randomUUID(),
          sessionId: body.sessionId,
          visitorId: body.visitorId,
          timestamp: clock.now(),
          address,
          referrer: reduceReferrer(body.referrer, ownHost),
          country: countryOf(req),
          timeOnPage: null,
          ...opened,
          ...agent,
        });
      },
    }),
    route({
      method: 'post',
      path: '/api/analytics/time',
      access: 'public',
      summary: 'Report for how long a viewed page has been visible',
      quiet: true,
      body: timeOnPageForm,
      response: noContent,
      handle({ body, req }) {
        countEvent(networkAddress(req.ip));
        return buffer.add({ type: 'time', viewId: body.viewId, seconds: Math.min(body.seconds, VISIT_IDLE_MS / 1000) });
      },
    }),
    route({
      method: 'post',
      path: '/api/analytics/steps',
      access: 'public',
      summary: 'Record a step towards a booking or a quote request',
      quiet: true,
      body: funnelStepForm,
      response: noContent,
      handle({ body, req }) {
        countEvent(networkAddress(req.ip));
        return buffer.add({ type: 'step', ...body, timestamp: clock.now() });
      },
    }),
    route({
      method: 'post',
      path: '/api/consent',
      access: 'public',
      summary: 'Record that analytics consent was given or withdrawn',
      body: consentForm,
      response: noContent,
      handle({ ctx, body, req }) {
        countConsent(networkAddress(req.ip));
        return recordConsent(ctx, body);
      },
    }),
  ];
}
