import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@shared/rules/days';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { previewPictureRefs } from '../../platform/pictures';

const app = appForTests();

const BLANK = { altIt: '', altEn: '', isDecorative: false };

async function add(client, name = 'foto.png', background = '#28a05a'): Promise<string> {
  const file = await sharp({ create: { width: 200, height: 100, channels: 3, background } })
    .png()
    .toBuffer();
  return (await client.post('/api/admin/pictures').attach('picture', file, name).expect(201)).body.id;
}

async function publish(editor, pictureId: string): Promise<string> {
  const profile = { name: 'Ada Esempio', role: { it: 'Analista' }, pictureId };
  return `/api/admin/profiles/${(await editor.post('/api/admin/profiles').send(profile).expect(201)).body.id}`;
}

test('visitors get a picture only while the site shows it', async () => {
  const editor = await app.member('editor');
  const id = await add(editor);
  const address = `/api/pictures/${id}/160`;
  await app.visitor().get(address).expect(404);

  const profile = await publish(editor, id);
  await app
    .visitor()
    .get(address)
    .expect(200)
    .expect('Content-Type', 'image/webp')
    .expect('Cache-Control', /^public/);
  await app.visitor().get(`/api/pictures/${id}/wide`).expect(404);

  await editor.delete(profile).expect(204);
  app.clock.advance(3000);
  await app.visitor().get(address).expect(404);
});

test('a picture that is not public is shown to editors alone, and never to a shared cache', async () => {
  const editor = await app.member('editor');
  const address = `/api/pictures/${await add(editor)}/160`;
  const follow = async (client, path = address) => client.get((await client.get(path).expect(302)).headers.location);
  expect(await follow(editor)).toMatchObject({ status: 200, headers: { 'cache-control': 'private, max-age=3600' } });
  expect((await follow(await app.member('sales'))).status).toBe(403);
  expect((await follow(editor, `/api/pictures/${randomUUID()}/160`)).status).toBe(404);
});

test('a preview’s pass opens one picture, for a while', async () => {
  const editor = await app.member('editor');
  const [id, other] = [await add(editor), await add(editor, 'altra.png', '#000')];
  const pass = (await previewPictureRefs(app.ctx, [id], 'it')).get(id)?.pass;
  const read = (picture: string) => app.visitor().get(`/api/pictures/${picture}/160?pass=${pass}`);
  await read(id)
    .expect(200)
    .expect('Cache-Control', /^private/);
  await read(other).expect(404);
  app.clock.advance(2 * HOUR_MS);
  await read(id).expect(404);
});

test('a picture in use can’t be deleted, and the refusal says where it is', async () => {
  const editor = await app.member('editor');
  const id = await add(editor);
  const path = `/api/admin/pictures/${id}`;
  const profile = await publish(editor, id);
  expect((await editor.get(path)).body.uses).toMatchObject([{ isPublic: true }]);
  expect((await editor.delete(path).expect(409)).body.message).toContain('Ada Esempio');
  await editor.delete(`/api/admin/pictures/${id.toUpperCase()}`).expect(409);

  await editor.delete(profile).expect(204);
  await editor.delete(path).expect(204);
  await editor.delete(path).expect(404);
  expect(await app.count('picture_files')).toBe(0);
});

test('a description is required unless it is a decoration, is searched, and is safe from a stale tab', async () => {
  const editor = await app.member('editor');
  const [id, other] = [await add(editor), await add(editor, 'altra.png', '#000')];
  const describe = (change: object) => editor.put(`/api/admin/pictures/${id}`).send({ ...BLANK, ...change });
  const listed = async (query: string) => (await editor.get(`/api/admin/pictures?${query}`)).body.map((row) => row.id);

  await describe({ altIt: '  ' }).expect(400);
  await describe({ isDecorative: true }).expect(200);
  await describe({ altIt: 'La città', expected: BLANK }).expect(409);
  await describe({ altIt: 'La città' }).expect(200);
  expect(await listed('q=citta')).toEqual([id]);
  expect(await listed('status=undescribed')).toEqual([other]);
  expect((await previewPictureRefs(app.ctx, [id], 'en')).get(id)?.alt).toBe('La città');
});

test('the audit log has each change once, without the file’s name, and leads to the picture while it exists', async () => {
  const [editor, owner] = [await app.member('editor'), await app.admin()];
  const log = async () => (await owner.get('/api/admin/audit?status=site').expect(200)).body;
  const id = await add(editor, 'ada.png');
  await add(editor, 'ada.png');
  const describe = () =>
    editor
      .put(`/api/admin/pictures/${id}`)
      .send({ ...BLANK, altIt: 'Ada Esempio' })
      .expect(200);
  await describe();
  await describe();
  expect((await log()).map(({ href }) => href)).toEqual(Array(2).fill(`/admin/site/pictures?id=${id}`));

  await editor.delete(`/api/admin/pictures/${id}`).expect(204);
  const entries = await log();
  expect(entries.map(({ action }) => action).sort()).toEqual(['picture.added', 'picture.deleted', 'picture.described']);
  expect(entries.map(({ href, details }) => [href, details])).toEqual(Array(3).fill([null, {}]));
});
