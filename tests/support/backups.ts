import { randomBytes, randomUUID } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { openBackup } from '../../server/features/backup/read-file';
import { restoreBackup } from '../../server/features/backup/restore';
import { withOwnConnection, writeBackup } from '../../server/features/backup/snapshot';
import { connect } from '../../server/platform/database';
import { createLogger } from '../../server/platform/logger';
import { NOW, type TestApp } from './app';
import { articleUrl, drafted, storedPicture } from './articles';
import { createTestDatabase } from './database';
import { offerDesk } from './offers';
import { leaveTraces, OTTONE } from './privacy';
import { changeSettings, fixture, POSITION, sendApplication, sendBooking, sendContact } from './requests';
import { query } from './scratch-cluster';
import { consenting, report } from './traffic';

/** What COPY has to escape, and its own end-of-data mark. */
export const AWKWARD_TEXT = 'Łukasz 🛡️\tC:\\nuovo\\N\n\\.\n"così", d’accordo';

export async function scratchFolder() {
  const folder = await fs.mkdtemp(join(tmpdir(), 'bastione-test-'));
  onTestFinished(() => fs.rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of a database that lasts for one test. */
export async function scratchDatabase(options = { empty: true }) {
  const { url, drop } = await createTestDatabase(options);
  onTestFinished(drop);
  return url;
}

/** An empty database and a role that owns it and has no other power, as a hosting provider gives. */
export async function hostedDatabase() {
  const url = new URL(await scratchDatabase());
  const name = url.pathname.slice(1);
  await query(url.href, `create role ${name} login; alter database ${name} owner to ${name}`);
  await query(url.href, `alter role ${name} set timezone = 'Asia/Tokyo'`);
  return Object.assign(url, { username: name }).href;
}

export async function withPool(url: string, work) {
  const database = connect(url, createLogger('silent'));
  return work(database.pool).finally(database.close);
}

export async function backUp(url: string) {
  const path = join(await scratchFolder(), 'site.backup');
  await withPool(url, (pool) => withOwnConnection(pool, (client) => writeBackup(client, path, new Date(NOW))));
  return path;
}

export async function restoreInto(url: string, path: string, { force = false } = {}) {
  const backup = await openBackup(path);
  return withPool(url, (pool) => restoreBackup(pool, backup, { force })).finally(backup.close);
}

/** Every row of every table, with its computed columns and files, read by other means than a backup's. */
export function everyRow(url: string): Promise<Record<string, Record<string, unknown>[]>> {
  return withPool(url, (pool) =>
    withOwnConnection(pool, async (client) => {
      await client.query(`set timezone = 'UTC'`);
      const tables = await client.query(`select tablename from pg_tables where schemaname = 'public'`);
      const all = {};
      for (const { tablename } of tables.rows) {
        const { rows } = await client.query(
          `select to_jsonb(t) as row from "${tablename}" t order by to_jsonb(t)::text`,
        );
        all[tablename] = rows.map(({ row }) => row);
      }
      return all;
    }),
  );
}

export const cvOfSize = (bytes: number) => Buffer.concat([fixture('cv.pdf'), randomBytes(bytes)]);

/** Uses the site until every table has rows. The app needs a calendar feed. */
export async function fillEveryTable(app: TestApp, cv = fixture('cv.pdf')) {
  const desk = await offerDesk(app);
  const { admin } = desk;
  const logo = await sharp({ create: { width: 96, height: 32, channels: 3, background: '#14532d' } })
    .png()
    .toBuffer();
  await admin.put('/api/admin/logo').attach('logo', logo, 'logo.png').expect(200);
  await admin.post('/api/admin/pictures').attach('picture', logo, 'foto.png').expect(201);
  await changeSettings(admin, 'partner', { name: 'Vedetta' });
  await admin
    .put('/api/admin/texts/terms')
    .send({ texts: { summary: 'Le regole di {brand}.' } })
    .expect(200);
  await admin.post('/api/admin/texts/terms/publish').expect(200);
  await app.runJob('texts.follow-release');
  await admin.post('/api/admin/busy-calendars/refresh').expect(200);
  await admin.post('/api/admin/job-positions').send(POSITION).expect(201);

  const visit = consenting(app);
  const consent = { consentId: randomUUID(), analytics: true, marketing: false, policyVersion: 1 };
  await visit.client.post('/api/consent').send(consent);
  await visit.view('/soc').expect(204);
  await report(app);
  await sendContact(visit.client, { message: AWKWARD_TEXT }).set('Idempotency-Key', randomUUID()).expect(201);
  await sendBooking(app.visitor()).expect(201);
  await sendApplication(app.visitor(), {}, { content: cv }).expect(201);
  await desk.sent();
  const signed = await desk.sent({ email: 'firma@example.com' });
  await admin.patch(desk.path(signed, '/status')).send({ status: 'won' }).expect(200);
  await admin.post(desk.path(signed, '/signing')).attach('file', fixture('cv.pdf'), 'firmata.pdf').expect(200);
  await admin.put(`/api/admin/people/${signed.personId}/company`).send({ name: 'Officine Esempio' }).expect(200);
  await leaveTraces(app, { ...OTTONE, slot: 9 });
  await admin.post('/api/admin/privacy/requests').send({ email: 'anna@example.com', kind: 'export' }).expect(201);
  await admin.post('/api/admin/tokens').send({ name: 'Gestionale' }).expect(201);
  await admin.post('/api/admin/calendar-feed').expect(201);
  await app.sql(`
    insert into offer_presets (name, content, version) values ('price-list', '{"items": []}', 1);
    insert into signatures select id, 'Ada Esempio', '' from members;
    insert into saved_replies (area, name, text) values ('sales', 'Grazie', '{"it": "Grazie, {nome}", "en": ""}');
    insert into message_drafts (member_id, person_id, "to", cc, subject, text, files, updated_at)
      select members.id, people.id, '', '', 'Offerta', 'Buongiorno', '[]', now() from members, people limit 1;
    insert into offer_attachments (offer_id, file_name, content, created_at)
      select id, 'scheda.pdf', '%PDF-1.4', now() from offers limit 1;
    insert into mailboxes (key, look_back_for) values ('posta', array[gen_random_uuid()]);
    insert into mailbox_cursors values ('posta', 'sent', 'Posta inviata', '7', 4294967295);
    insert into webhooks (name, url, secret, format, language, events, is_paused, created_at)
      values ('n8n', '${app.url}/hook', 'whsec_AAAA', 'standard', 'it', '{offer.won}', true, now());
    insert into webhook_deliveries (webhook_id, event, status, created_at)
      select id, 'webhook.test', 'delivered', now() from webhooks;
    insert into erased_mail values ('AAAA', now());
    insert into profiles (name, position, certifications) values ('Ada Esempio', 0, '{OSCP}');
    insert into customer_logos (name, position) values ('Officine Esempio', 0);
    insert into quotations (name, position) values ('Ugo Esempio', 0)`);
  const campaign = await drafted(admin, {
    kind: 'campaign',
    body: `![](/api/pictures/${await storedPicture(app)}/720)`,
  });
  await admin
    .put(articleUrl(campaign, '/versions/it/document'))
    .attach('file', fixture('cv.pdf'), 'guida.pdf')
    .expect(200);
  await admin.post(articleUrl(campaign, '/publish')).expect(200);
  await app.runJob('tend-analytics');
  // The test app's address is an IP, where no passkey can be made.
  await app.sql(`
    insert into passkeys (member_id, name, domain, credential_id, public_key, counter, created_at)
      select id, 'Portatile', 'example.com', 'AAAA', '\\xa50102', 7, now() from members limit 1;
    insert into passkey_challenges (challenge, expires_at) values ('AAAA', now());
    insert into passkey_requirement values (true)`);
}
