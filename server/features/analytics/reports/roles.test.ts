import { expect, test } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { type Client, sendApplication, sendContact } from '../../../../tests/support/requests';
import { consenting } from '../../../../tests/support/traffic';

const app = appForTests();

const TRAFFIC = ['/advanced', '/timeline', '/breakdown?by=source', '/export?by=day', '/export?by=page'];
const SALES = ['', '/conversions', '/revenue', '/export?by=revenue-source'];

async function readAll(client: Client, reports: string[]): Promise<string[]> {
  const texts: string[] = [];
  for (const report of reports) texts.push((await client.get(`/api/admin/analytics${report}`).expect(200)).text);
  return texts;
}

test.each([
  ['sales', 'an application', sendApplication, [...TRAFFIC, ...SALES]],
  ['editor', 'an application', sendApplication, TRAFFIC],
  ['editor', 'a contact', sendContact, TRAFFIC],
])('no figure that %s reads moves with %s', async (role, _, send, reports) => {
  const [member, owner, visitor] = [await app.member(role), await app.admin(), consenting(app)];
  await visitor.view('/');
  const [before, ownersBefore] = [await readAll(member, reports), await readAll(owner, reports)];
  await send(visitor.client).expect(201);
  expect(await readAll(member, reports)).toEqual(before);
  expect(await readAll(owner, reports)).not.toEqual(ownersBefore);
});

test('an editor gets no figure about requests, not even a zero, and no euros', async () => {
  const editor = await app.member('editor');
  await consenting(app).view('/');
  expect((await readAll(editor, TRAFFIC)).join()).not.toMatch(/request|conver|richiest/i);
  await editor.get('/api/admin/analytics/export?by=revenue-source').expect(403);
});
