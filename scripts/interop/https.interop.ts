import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import supertest from 'supertest';
import { ensureChromium, launchOptions } from '../../tests/support/chromium';
import { cli, run } from '../../tests/support/cli';
import { SENDER } from '../../tests/support/requests';
import { type Finding, inParallel, tally } from '../faults/measures';
import type { Check } from './check';
import { BARE_DOMAIN, DOMAIN, type HttpsProxy, PROXY_NEEDS, startProxy } from './https/proxy';
import { outputOf, scratchFolder, setupFlags, startUnit } from './https/site';

/** Caddy takes a connection from this loopback address for the CDN's. */
const CDN = '127.0.0.2';
const FORMS_ALLOWED = 30;

async function filesAreValid(folder: string): Promise<Finding> {
  const unit = await run(['systemd-analyze', 'verify', join(folder, 'bastione.service')]).finished;
  const formatted = await run(['/bin/sh', '-c', 'caddy fmt Caddyfile | diff Caddyfile -'], {}, { cwd: folder })
    .finished;
  const remarks = unit.stderr + formatted.stdout;
  return {
    promise: '`systemd-analyze verify` and `caddy fmt` find nothing in the written files',
    seen: remarks || 'no remark',
    holds: unit.code === 0 && remarks === '',
  };
}

async function redirects(proxy: HttpsProxy): Promise<Finding> {
  const plain = await supertest(`http://127.0.0.1:${proxy.httpPort}`).get('/soc').set('Host', DOMAIN);
  const bare = await proxy.call('/soc', { domain: BARE_DOMAIN });
  const targets = [plain.headers.location, bare.headers.location];
  return {
    promise: 'Plain HTTP and the name without www lead to the site',
    seen: `${plain.status} and ${bare.status}, to ${[...new Set(targets)].join(' and ')}`,
    holds: targets.every((target) => target === `https://${DOMAIN}/soc`),
  };
}

async function browserSignsIn(proxy: HttpsProxy, link: string): Promise<Finding> {
  await ensureChromium();
  const { args = [], ...options } = launchOptions();
  const resolver = `--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1:${proxy.httpsPort}, MAP * ~NOTFOUND`;
  const browser = await chromium.launch({ ...options, args: [...args, resolver, '--no-proxy-server'] });
  try {
    // Chromium doesn't know Pebble's root. `proxy.call` is what checks the certificate.
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    await page.goto(link.trim());
    await page.waitForURL('**/admin');
    const status = await page.evaluate(async () => (await fetch('/api/admin/contacts')).status);
    const cookies = await page.context().cookies();
    const isGuarded = cookies.length > 0 && cookies.every(({ secure, httpOnly }) => secure && httpOnly);
    return {
      promise: 'The owner signs in with Chromium, over HTTPS',
      seen: `${page.url()}; a list answers ${status}; the cookie is ${isGuarded ? '' : 'not '}Secure and HttpOnly`,
      holds: status === 200 && isGuarded,
    };
  } finally {
    await browser.close();
  }
}

async function limits(proxy: HttpsProxy): Promise<Finding[]> {
  const submit = (localAddress: string): Promise<number[]> =>
    inParallel(FORMS_ALLOWED + 1, 2, async (index) => {
      const json = { ...SENDER, service: 'soc', message: `Richiesta ${index} da ${localAddress}` };
      const headers = { 'X-Forwarded-For': `192.0.2.${index + 1}` };
      return (await proxy.call('/api/contact', { json, headers, localAddress })).status;
    });
  const [throughCdn, direct] = [tally(await submit(CDN)), tally(await submit('127.0.0.1'))];
  return [
    {
      promise: 'Visitors behind the CDN each have their own limit',
      seen: throughCdn,
      holds: throughCdn === '31 × 201',
    },
    { promise: 'Nobody else can name their own address', seen: direct, holds: direct === '30 × 201, 1 × 429' },
  ];
}

export const check: Check = {
  description: 'the files from `setup`, with Caddy getting its certificates from Pebble',
  needs: { ...PROXY_NEEDS, systemd: '/usr/bin/systemd-analyze' },
  async run() {
    const folder = scratchFolder();
    await outputOf(cli(['setup', ...(await setupFlags(join(folder, 'data'))), '--cdn-ranges', CDN, '--out', folder]));
    let app = await startUnit(folder);
    let proxy: HttpsProxy | undefined;
    try {
      proxy = await startProxy(join(folder, 'Caddyfile'), folder);
      const { status, headers } = await proxy.call('/');
      const hsts = headers['strict-transport-security'];
      const findings = [
        await filesAreValid(folder),
        {
          promise: 'The site has a certificate from Pebble',
          seen: `${status}; ${hsts}`,
          holds: status === 200 && !!hsts,
        },
        await redirects(proxy),
        await browserSignsIn(proxy, await outputOf(cli(['login-link'], {}, { cwd: folder }))),
        ...(await limits(proxy)),
      ];

      await app.stop();
      // Not a form: Caddy 2.6 answers 502 to one that finds the port closed.
      const waiting = proxy.call('/soc');
      await sleep(500);
      app = await startUnit(folder);
      const late = (await waiting).status;
      return [
        ...findings,
        { promise: 'A page asked for during a restart waits', seen: `${late}`, holds: late === 200 },
      ];
    } finally {
      await Promise.all([proxy?.stop(), app.stop()]);
    }
  },
};
