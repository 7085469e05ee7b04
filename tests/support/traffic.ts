import { randomUUID } from 'node:crypto';
import type { TestApp } from './app';
import { AGENTS } from './user-agents';

/** A browser that has consented: it has the two ids, and sends the analytics cookie with its forms. */
export function consenting(
  app: TestApp,
  { userAgent = AGENTS.chrome, address = undefined as string | undefined } = {},
) {
  const ids = { sessionId: randomUUID(), visitorId: randomUUID() };
  const client = app.visitor(address).set('User-Agent', userAgent).set('Cookie', `analytics-session=${ids.sessionId}`);
  return {
    ...ids,
    client,
    view: (page: string, more = {}) => client.post('/api/analytics/visits').send({ ...ids, page, ...more }),
    step: (funnel: string, step: string) =>
      client.post('/api/analytics/steps').send({ sessionId: ids.sessionId, funnel, step }).expect(204),
  };
}

/** Reads an analytics call as the admin, which also stores the views that the app holds. */
export async function report(app: TestApp, path = '', query = {}) {
  const admin = await app.admin();
  return (await admin.get(`/api/admin/analytics${path}`).query(query).expect(200)).body;
}
