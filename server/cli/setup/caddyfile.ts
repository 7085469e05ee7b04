import { isIPv6 } from 'node:net';
import type { Config } from '../../platform/config';

/** The site's name and then, for a www one, the bare name that visitors also type. */
export function domainsOf({ publicUrl }: Config): string[] {
  const { hostname } = new URL(publicUrl);
  return /^www\..+\./.test(hostname) ? [hostname, hostname.slice('www.'.length)] : [hostname];
}

function upstream({ host, port }: Config): string {
  if (host === '0.0.0.0' || host === '::') return `127.0.0.1:${port}`;
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function caddyfile(config: Config, cdnRanges: string[]): string {
  const [domain, bareDomain] = domainsOf(config);
  const cdn =
    cdnRanges.length > 0
      ? `# The CDN's addresses. Only these are believed when they name a visitor.
		trusted_proxies ${cdnRanges.join(' ')}`
      : `# Behind a CDN, run setup again with --cdn-ranges. It sets trusted_proxies here,
		# without which all visitors share the CDN's address, and its limits.`;
  const site = `# Caddy obtains and renews the certificate. Bastione compresses and sets its own headers.
${domain} {
	reverse_proxy ${upstream(config)} {
		# While Bastione restarts, pages wait for it instead of failing.
		lb_try_duration 30s
		${cdn}
	}
}
`;
  const redirect = `
# Delete this if ${bareDomain} is served elsewhere.
${bareDomain} {
	redir https://${domain}{uri} permanent
}
`;
  return bareDomain ? site + redirect : site;
}
