import ipaddr from 'ipaddr.js';

/**
 * What limits count by: an IPv4 address, or the first `prefixBits` of an IPv6 one. One subscriber holds at least a
 * whole /64, and often a /56 or a /48.
 */
export function networkAddress(ip: string | undefined, prefixBits: 48 | 64 = 64): string {
  // Some proxies add the client's port, and a link-local address carries its zone.
  const text = (ip ?? '').replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2').replace(/%.*/, '');
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  const groups = address.parts.slice(0, prefixBits / 16);
  return `${groups.map((group) => group.toString(16)).join(':')}::/${prefixBits}`;
}
