import { type Config, LOCAL_HOSTS } from '../../platform/config';
import { type Finding, fine, networkCause, warning } from './finding';

const TIMEOUT_MS = 5000;

/** A warning at worst: the server may be stopped on purpose, or out of its own machine's reach. */
export async function checkAddress({ publicUrl, host, port }: Config): Promise<Finding> {
  const problem = await fetch(`${publicUrl}/api/health`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(async ({ ok, status, body }) => {
      await body?.cancel();
      return ok ? null : `HTTP ${status}`;
    })
    .catch(networkCause);
  if (!problem) return fine(`The site answers at ${publicUrl}.`);
  return warning(
    `The site does not answer at ${publicUrl} (${problem}).`,
    `Start it. If it is running, check that PUBLIC_URL leads to ${host}:${port}.`,
  );
}

export function checkProxy({ isHttps, isLocal, trustProxy, countryHeader, host, port }: Config): Finding[] {
  const isOnLoopback = [...LOCAL_HOSTS, '::1'].includes(host);
  return [
    !isHttps &&
      !isLocal &&
      warning(
        'Forms and the admin’s session travel unencrypted.',
        'Put a TLS proxy in front, and use https in PUBLIC_URL.',
      ),
    isHttps &&
      trustProxy === 0 &&
      warning(
        'PUBLIC_URL is https, but no proxy is trusted: all visitors share one address, and its rate limits.',
        'Set TRUST_PROXY to the number of proxies in front, usually 1.',
      ),
    trustProxy > 0 &&
      !isOnLoopback &&
      warning(
        `Whoever reaches ${host}:${port} without passing the proxy can claim any address.`,
        'Set HOST=127.0.0.1, or make sure that only the proxy can reach that port.',
      ),
    trustProxy === 0 &&
      countryHeader !== null &&
      warning('COUNTRY_HEADER is ignored, since no proxy is trusted.', 'Set TRUST_PROXY, or unset COUNTRY_HEADER.'),
  ].filter((finding) => finding !== false);
}
