import type { TestApp } from './app';
import type { Client } from './requests';

export const bearer = (app: TestApp, token: string) => app.visitor().set('Authorization', `Bearer ${token}`);

/** A new token of this member's, and a client that has nothing but the token. */
export async function makeToken(app: TestApp, maker: Client, fields = {}) {
  const { body } = await maker
    .post('/api/admin/tokens')
    .send({ name: 'Gestionale', ...fields })
    .expect(201);
  return { id: body.id, token: body.token, client: bearer(app, body.token) };
}
