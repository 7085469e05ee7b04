import { beforeAll, expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { ensureBuilt } from '../../../tests/support/build';

beforeAll(ensureBuilt, 120_000);
const app = appForTests();

test('the preview is closed to visitors and to roles that edit no texts', async () => {
  await app.visitor().get('/admin/preview').expect(401);
  await (await app.member('sales')).get('/admin/preview').expect(403);
  await (await app.member('editor')).get('/admin/preview').expect(200);
});

test('only the site may frame the preview, it sends no form, and no other page may be framed', async () => {
  const admin = await app.admin();
  const { headers } = await admin.get('/admin/preview').expect('Content-Type', /html/);
  expect(headers).toMatchObject({ 'x-frame-options': 'SAMEORIGIN', 'cache-control': 'no-store' });
  expect(headers['content-security-policy']).toContain("frame-ancestors 'self'");
  expect(headers['content-security-policy']).toContain("form-action 'none'");
  for (const path of ['/', '/admin/site/texts/home']) {
    expect((await admin.get(path)).headers['content-security-policy']).toContain("frame-ancestors 'none'");
  }
});
