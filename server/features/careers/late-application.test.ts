import { expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { POSITION, SENDER, sendApplication } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();

it.each([
  ['still open', false, (admin, path) => admin.get(path)],
  ['switched off', true, (admin, path) => admin.patch(`${path}/toggle`).send({ isActive: false })],
  ['expired', true, (admin, path) => admin.put(path).send({ ...POSITION, expiryDate: '2027-03-01' })],
  ['deleted', true, (admin, path) => admin.delete(path)],
])(
  'an application to a position that is %s keeps its CV, and both sides are told how it stands',
  async (_, positionClosed, change) => {
    const admin = await app.admin();
    const { body: advert } = await admin.post('/api/admin/job-positions').send(POSITION).expect(201);
    expect((await change(admin, `/api/admin/job-positions/${advert.id}`)).ok).toBe(true);

    const { body } = await sendApplication(app.visitor(), { jobPositionId: advert.id, position: advert.title }).expect(
      201,
    );
    expect(body.positionClosed).toBe(positionClosed);
    const path = `/api/admin/job-applications/${body.id}`;
    expect((await admin.get(path)).body).toMatchObject({ position: advert.title, positionClosed });
    await admin.get(`${path}/cv`).expect(200);
    await app.runJobs();
    expect(smtp.to(SENDER.email).map(({ text }) => /già\sstata\schiusa/.test(text))).toEqual([positionClosed]);
    expect(smtp.to('admin@example.com').map(({ subject }) => subject.includes('posizione chiusa'))).toEqual([
      positionClosed,
    ]);
  },
);
