import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, expectAccessible, test } from '../support/browser';

const MORNINGS =
  'BEGIN:VEVENT\nUID:a\nDTSTART;TZID=Europe/Rome:20260101T090000\nDURATION:PT30M\nRRULE:FREQ=DAILY\nEND:VEVENT';

test('a calendar is read at start, and the owner sees why it stops being readable', async ({
  page,
  request,
  startSite,
}) => {
  let status = 200;
  const feed = createServer((_req, res) => res.writeHead(status).end(`BEGIN:VCALENDAR\n${MORNINGS}\nEND:VCALENDAR`));
  await once(feed.listen(0, '127.0.0.1').unref(), 'listening');
  const site = await startSite({ BUSY_CALENDAR_URLS: `http://127.0.0.1:${feed.address().port}/private.ics` });
  const takenTimes = async () => [
    ...new Set((await (await request.get(`${site.url}/api/appointments/booked-slots`)).json()).map(({ time }) => time)),
  ];
  await expect.poll(takenTimes).toEqual(['09:00', '09:15']);

  status = 404;
  await site.signIn(page);
  await page.request.post(`${site.url}/api/admin/busy-calendars/refresh`);
  await page.reload();
  const panel = page.getByRole('region', { name: 'I tuoi calendari' });
  await expect(panel).toContainText('HTTP 404');
  await expectAccessible(page);
  expect(await takenTimes()).toEqual(['09:00', '09:15']);

  status = 503;
  await page.goto(`${site.url}/admin/appointments`);
  await page.getByText('Un tuo calendario non è leggibile').click();
  await page.getByRole('button', { name: 'Leggi ora' }).click();
  await expect(page.getByText('ha un problema (HTTP 503)')).toBeVisible();
  await expectAccessible(page);

  status = 200;
  await page.goto(`${site.url}/admin`);
  await panel.getByRole('button', { name: 'Leggi ora' }).click();
  await expect(panel).toBeHidden();
  feed.close();
});
