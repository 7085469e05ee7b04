import { expect, expectAccessible, test } from '../support/browser';
import { startDns } from '../support/dns';
import { open } from '../support/pages';

const MARKUP = `v=spf1 <b>${'x'.repeat(120)}</b> -all`;

test.use({ viewport: { width: 360, height: 740 }, permissions: ['clipboard-read', 'clipboard-write'] });

test('an owner checks domains on a phone, and copies the record for their technician', async ({
  page,
  startSite,
  allowProblems,
}) => {
  const dns = await startDns({
    'rossi.it': { MX: ['10 mx.rossi.it'], TXT: [MARKUP] },
    'bianchi.it': { MX: ['10 mx.bianchi.it'], TXT: ['v=spf1 ip4:192.0.2.1 -all'] },
    '_dmarc.bianchi.it': { TXT: ['v=DMARC1; p=reject'] },
    'verdi.it': { MX: ['10 mx.verdi.it'] },
    '_dmarc.verdi.it': 'SERVFAIL',
  });
  try {
    const { url } = await startSite(dns.env);
    await open(page, `${url}/email-check`);
    const field = page.getByLabel('Dominio o indirizzo email');
    const result = page.getByRole('region', { name: 'Esito della verifica' });
    const check = async (typed) => {
      await field.fill(typed);
      await field.press('Enter');
    };

    await check('rossi');
    await expect(field).toHaveAccessibleDescription(/scrivi un dominio/);

    // The first answer is held back until the second has been shown.
    const held = new Promise((resolve) => page.route('**/api/checks/email', resolve, { times: 1 }));
    await check('bianchi.it');
    const slow = await held;
    await expect(result).toContainText('Leggiamo i record di bianchi.it');
    const sent = page.waitForRequest('**/api/checks/email');
    await check('Mario@Rossi.it');
    expect((await sent).postDataJSON()).toEqual({ domain: 'rossi.it' });
    await expect(result).toContainText('Sì: un estraneo può scrivere a tuo nome.');
    await expect(result).toBeFocused();
    await slow.continue();
    await (await slow.request().response()).finished();

    await result.getByRole('button', { name: 'Copia il valore: _dmarc.rossi.it' }).click();
    await expect(result.getByText('Copiato')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^v=DMARC1; p=none; rua=mailto:/);
    await expect(result.getByText(MARKUP)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
    await expect(page).toHaveURL(`${url}/email-check`);

    await result.getByRole('button', { name: 'Scrivici' }).click();
    await expect(page).toHaveURL(`${url}/`);
    await page.goBack();
    await expect(result).toContainText('Sì: un estraneo può scrivere a tuo nome.');

    allowProblems(/ERR_FAILED/);
    await page.route('**/api/checks/email', (route) => route.abort(), { times: 1 });
    await check('verdi.it');
    await expect(result.getByRole('alert')).toContainText('Controlla la connessione');
    await result.getByRole('button', { name: 'Riprova' }).click();
    await expect(result).toContainText('Per ora non possiamo dirlo.');
    await expect(result).toContainText('Non vuol dire che il record manchi');
  } finally {
    await dns.close();
  }
});
