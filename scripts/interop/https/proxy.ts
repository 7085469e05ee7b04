import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { type RequestOptions, request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort, run } from '../../../tests/support/cli';
import { startDns } from '../../../tests/support/dns';
import { eventually } from '../../faults/measures';

export const BARE_DOMAIN = 'bastione.test';
export const DOMAIN = `www.${BARE_DOMAIN}`;
export const PROXY_NEEDS = { caddy: '/usr/bin/caddy', pebble: '/usr/bin/pebble', openssl: '/usr/bin/openssl' };

type Answer = { status: number; headers: IncomingHttpHeaders; body: string };
type Call = { domain?: string; json?: object; headers?: Record<string, string>; localAddress?: string };

export type HttpsProxy = {
  httpPort: number;
  httpsPort: number;
  /** Trusts Pebble's root and no other, so an answer proves the certificate. */
  call(path: string, call?: Call): Promise<Answer>;
  stop(): Promise<void>;
};

async function send(options: RequestOptions, body?: string): Promise<Answer> {
  const sent = request({ host: '127.0.0.1', agent: false, signal: AbortSignal.timeout(60_000), ...options }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode ?? 0, headers: response.headers, body: await text(response) };
}

/** Let's Encrypt's test authority. It finds our two names on loopback, and knows no other. */
async function startPebble(folder: string, httpPort: number, tlsPort: number) {
  const [certificate, privateKey] = [join(folder, 'pebble.pem'), join(folder, 'pebble.key')];
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', privateKey];
  const name = ['-subj', '/CN=pebble', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', ['req', '-x509', ...key, ...name, '-out', certificate], { stdio: 'pipe' });

  const dns = await startDns({ [DOMAIN]: { A: ['127.0.0.1'] }, [BARE_DOMAIN]: { A: ['127.0.0.1'] } });
  const [port, managementPort] = [await freePort(), await freePort()];
  const addresses = { listenAddress: `127.0.0.1:${port}`, managementListenAddress: `127.0.0.1:${managementPort}` };
  const settings = join(folder, 'pebble.json');
  writeFileSync(settings, JSON.stringify({ pebble: { ...addresses, certificate, privateKey, httpPort, tlsPort } }));
  const env = { PEBBLE_VA_NOSLEEP: '1', PEBBLE_WFE_NONCEREJECT: '0' };
  const running = run(['pebble', '-config', settings, '-dnsserver', dns.env.DNS_SERVERS], env);

  let root = '';
  const isUp = await eventually(async () => {
    const answer = await send({ port: managementPort, path: '/roots/0', ca: readFileSync(certificate) }).catch(
      () => null,
    );
    root = answer?.body ?? '';
    return root !== '';
  });
  if (!isUp) throw new Error(`Pebble did not start: ${running.output()}`);
  const stop = (): Promise<unknown> => Promise.all([running.stop(), dns.close()]);
  return { directory: `https://127.0.0.1:${port}/dir`, certificate, root, stop };
}

/** Runs a Caddyfile unchanged, under global options that keep Caddy on loopback and give it Pebble as its only authority. */
export async function startProxy(caddyfile: string, folder: string): Promise<HttpsProxy> {
  const [httpPort, httpsPort] = [await freePort(), await freePort()];
  const pebble = await startPebble(folder, httpPort, httpsPort);
  const wrapper = join(folder, 'Caddyfile.loopback');
  writeFileSync(
    wrapper,
    `{
	admin off
	default_bind 127.0.0.1
	http_port ${httpPort}
	https_port ${httpsPort}
	ocsp_stapling off
	skip_install_trust
	grace_period 1s
	cert_issuer acme {
		dir ${pebble.directory}
		test_dir ${pebble.directory}
		trusted_roots ${pebble.certificate}
	}
}

import ${caddyfile}
`,
  );
  const flags = ['--config', wrapper, '--adapter', 'caddyfile'];
  const env = { HOME: folder };
  const adapted = await run(['caddy', 'adapt', ...flags], env).finished;
  const policies: { issuers?: { ca?: string }[] }[] =
    JSON.parse(adapted.stdout || '{}').apps?.tls?.automation?.policies ?? [];
  const isOurs =
    policies.length > 0 && policies.every(({ issuers }) => issuers?.every(({ ca }) => ca === pebble.directory));
  if (!isOurs) throw new Error(`Caddy was not started, as it might ask another authority: ${adapted.stderr}`);

  const caddy = run(['caddy', 'run', ...flags], env);
  const proxy: HttpsProxy = {
    httpPort,
    httpsPort,
    call(path, { domain = DOMAIN, json, headers, localAddress } = {}) {
      const posting = json && { 'Content-Type': 'application/json', Origin: `https://${domain}` };
      const target = { port: httpsPort, path, servername: domain, ca: pebble.root, localAddress };
      const method = json ? 'POST' : 'GET';
      return send({ ...target, method, headers: { Host: domain, ...posting, ...headers } }, JSON.stringify(json));
    },
    async stop() {
      await Promise.all([caddy.stop(), pebble.stop()]);
    },
  };
  const certificates = (): number => caddy.output().split('certificate obtained successfully').length - 1;
  const answers = (domain: string): Promise<unknown> => proxy.call('/api/health', { domain }).catch(() => null);
  const isReady = async (): Promise<boolean> =>
    certificates() >= 2 && (await Promise.all([DOMAIN, BARE_DOMAIN].map(answers))).every(Boolean);
  if (await eventually(isReady, 60_000, 250)) return proxy;
  await proxy.stop();
  throw new Error(`Caddy got no certificates: ${caddy.output().slice(-2000)}`);
}
