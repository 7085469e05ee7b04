import { describe, expect, it } from 'vitest';
import { appForTests } from '../../tests/support/app';
import { mountedRoutes } from '../../tests/support/mounted-routes';
import { SENDER, sendContact } from '../../tests/support/requests';

const app = appForTests();

describe('the admin check', () => {
  it('answers 401 on every API route that does not declare itself public', async () => {
    const open = app.routes.filter(({ access }) => access === 'public').map(({ method, path }) => `${method} ${path}`);
    const guarded = mountedRoutes(app).filter(({ method, path }) => !open.includes(`${method} ${path}`));
    expect(guarded.length).toBeGreaterThan(20);

    for (const { method, path } of guarded) {
      const address = path.replace(/:\w+/g, crypto.randomUUID());
      const { status } = await app.visitor()[method](address);
      expect([method, path, path.startsWith('/api/admin/'), status]).toEqual([method, path, true, 401]);
    }
  });

  it.each(['/API/Admin/contacts', '/api/admin/contacts/', '/api/admin/unknown'])('covers %s', async (path) => {
    await app.visitor().get(path).expect(401);
  });
});

describe('a JSON body', () => {
  const post = (content: string | Buffer, type = 'application/json') =>
    fetch(`${app.url}/api/contact`, { method: 'POST', headers: { 'Content-Type': type }, body: content });
  const valid = JSON.stringify({ ...SENDER, lastName: 'Alì', service: 'soc' });

  it.each([
    ['malformed', () => post('{"firstName":'), 400, 'JSON valido'],
    ['a list', () => post('[]'), 400, 'Richiesta: deve essere un oggetto JSON'],
    ['null', () => post('null'), 400, 'Richiesta'],
    ['not UTF-8', () => post(Buffer.from(valid, 'latin1')), 400, 'UTF-8'],
    ['sent as a form', () => post(valid, 'text/plain'), 400, 'Content-Type'],
    ['too large', () => post(JSON.stringify({ message: 'a'.repeat(256 * 1024) })), 413, '256 KiB'],
  ])('is refused when it is %s', async (_what, send, status, cause) => {
    const answer = await send();
    expect(answer.status).toBe(status);
    expect(await answer.json()).toMatchObject({
      message: expect.stringContaining(cause),
      requestId: answer.headers.get('x-request-id'),
    });
    expect(await app.count('contact_requests')).toBe(0);
  });

  it('may start with a byte order mark', async () => {
    expect((await post(`\ufeff${valid}`)).status).toBe(201);
  });
});

describe('the origin check', () => {
  it('lets the site itself through, as localhost too', async () => {
    await sendContact(app.visitor()).set('Origin', app.url).expect(201);
    await sendContact(app.visitor()).set('Origin', app.url.replace('127.0.0.1', 'localhost')).expect(201);
  });

  it.each([
    { Origin: 'https://example.net' },
    { Origin: 'null' },
    { Origin: 'http://127.0.0.1:1' },
    { 'Sec-Fetch-Site': 'cross-site' },
  ])('refuses %j', async (headers) => {
    await sendContact(app.visitor()).set(headers).expect(403);
    expect(await app.count('contact_requests')).toBe(0);
  });
});

describe('an answer', () => {
  it('is Italian unless English is asked for outright', async () => {
    const message = async (header: string) =>
      (await app.visitor().get('/api/unknown').set('Accept-Language', header).expect(404)).body.message;
    expect([await message('en-US,en;q=0.9'), await message('en')]).toEqual(['Elemento non trovato.', 'Not found.']);
  });

  it('sets no cookie for a visitor', async () => {
    expect((await sendContact(app.visitor())).headers).not.toHaveProperty('set-cookie');
  });

  it('is logged under its id and route, without the form or the search', async () => {
    const { headers } = await sendContact(app.visitor('192.0.2.7')).expect(201);
    await (await app.admin()).get('/api/admin/contacts?q=niccolo').expect(200);

    const line = { requestId: headers['x-request-id'], method: 'POST', route: '/api/contact', status: 201 };
    expect(app.logs.map((text) => JSON.parse(text))).toContainEqual(expect.objectContaining(line));
    expect(app.logs.join()).not.toMatch(/niccol|192\.0\.2\.7|Metalli/i);
  });
});
