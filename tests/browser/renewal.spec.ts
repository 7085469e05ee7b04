import { yearEnd } from '@shared/rules/contracts';
import { addDays } from '@shared/rules/days';
import { expect, expectAccessible, test } from '../support/browser';
import { clockAhead } from '../support/clock';
import { SENDER } from '../support/requests';

test.use({ reducedMotion: 'reduce', viewport: { width: 360, height: 740 } });

test('a SOC customer is renewed from Da fare, ten months on', async ({ page, startSite }) => {
  test.slow();
  const site = await startSite({});
  const post = async (path: string, data = {}) =>
    (await page.request.post(`${site.url}/api/${path}`, { data, headers: { Origin: site.url } })).json();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const accept = (link: string) => post(`offers/${link.split('/').pop()}/answer`, { answer: 'accepted' });

  const quote = await post('soc-quotes', { ...SENDER, endpoints: 25, selectedModules: [{ id: 'dns' }] });
  await site.signIn(page);
  const draft = await post('admin/offers', { socQuoteId: quote.id });
  await accept((await post(`admin/offers/${draft.id}/send`)).link);

  await site.restart(clockAhead(305));
  await page.goto((await site.cli('login-link')).stdout.trim());
  await page.getByRole('link', { name: new RegExp(`${SENDER.lastName}.*scade tra \\d+ giorni`) }).click();
  await expect(page.getByRole('dialog')).toContainText('Da rinnovare');
  await expectAccessible(page);
  await press('Prepara il rinnovo');
  await expect(page.getByText('Se accettata, rinnova il contratto dal')).toBeVisible();
  await press('Invia l’offerta');
  await press('Invia');
  await expect(page.getByRole('heading', { name: /^Offerta \d{4}-/ })).toBeVisible();
  await accept((await (await page.request.get(page.url().replace('/admin/', '/api/admin/'))).json()).link);

  await page.getByRole('link', { name: 'Apri il contratto' }).click();
  await expect(page.getByRole('dialog')).toContainText('In corso');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/4\.375,00/, /4\.375,00/]);
  const [first, second] = await site.sql<{ start: string; end: string }>(
    'select start_date::text as start, end_date::text as end from contract_periods order by 1',
  );
  const start = addDays(String(first?.end), 1);
  expect(second).toEqual({ start, end: yearEnd(start) });

  await press('Non si rinnova');
  await page.getByLabel('Motivo').selectOption('price');
  await press('Chiudi il contratto');
  await press('Riapri il contratto');
  await expect(page.getByRole('dialog')).toContainText('In corso');
});
