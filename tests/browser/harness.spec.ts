import { expect, expectAccessible, test } from '../support/browser';
import { watchForProblems } from '../support/page-problems';

test('the checks behind every other spec notice what they should', async ({ browser, site }) => {
  const context = await browser.newContext();
  const problems = await watchForProblems(context, (origin) => origin === site.url);
  const elsewhere = site.url.replace('localhost', '127.0.0.1');
  const page = await context.newPage();
  await page.route('**/faulty', (route) =>
    route.fulfill({
      contentType: 'text/html',
      headers: { 'Content-Security-Policy': "script-src 'unsafe-inline'" },
      body: `<img src="${elsewhere}/api/health">
        <script>console.error('oops'); try { eval('1') } catch {} throw new Error('boom')</script>`,
    }),
  );
  await page.goto(`${site.url}/faulty`);

  for (const problem of ['Console error: oops', 'Page error: boom', 'CSP violation', `another origin: ${elsewhere}`]) {
    await expect.poll(() => problems.join('\n')).toContain(problem);
  }
  await expect(expectAccessible(page)).rejects.toThrow('image-alt');
  await context.close();
});

test.describe('on a site of its own', () => {
  test.use({ siteEnv: { ADMIN_EMAIL: 'titolare@example.com' } });

  test('a session and a request outlive a restart', async ({ page, site }) => {
    const token = (await site.cli('login-link')).stdout.trim().split('=')[1];
    await page.request.post('/api/login/link', { data: { token } });
    const data = {
      firstName: 'Anna',
      lastName: 'Rossi',
      email: 'anna@example.com',
      service: 'generale',
      message: 'Vorrei informazioni.',
    };
    await page.request.post('/api/contact', { data });

    await site.restart();

    expect(await (await page.request.get('/api/auth/user')).json()).toMatchObject({ email: 'titolare@example.com' });
    expect(await site.sql('select first_name from contact_requests')).toEqual([{ first_name: 'Anna' }]);
  });
});
