import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';

export const BUDGET_BYTES = 159_000;

/** With Brotli, and counting headers as Lighthouse does. */
async function weigh(address: URL): Promise<number> {
  const [response] = await once(get(address, { headers: { 'accept-encoding': 'br' } }), 'response');
  if (response.statusCode !== 200) throw new Error(`${address.pathname} answered ${response.statusCode}`);
  return (await buffer(response)).length + `HTTP/1.1 200 OK\r\n${response.rawHeaders.join(': ')}\r\n\r\n`.length;
}

/** The bytes of a page's first load: its HTML, font, scripts and icon, but no pictures. */
export async function pageWeight(address: string): Promise<number> {
  const html = await (await fetch(address)).text();
  const named = html.matchAll(/(?:<link rel="(?:preload|icon)" href|<script data-modules)="([^"]+)"/g);
  const parts = [address, ...[...named].flatMap(([, paths = '']) => paths.split(' '))];
  const sizes = await Promise.all(parts.map((part) => weigh(new URL(part, address))));
  return sizes.reduce((sum, bytes) => sum + bytes);
}

/** The path of every page in a site's sitemap. */
export async function sitemapPaths(site: string): Promise<string[]> {
  const sitemap = await (await fetch(`${site}/sitemap.xml`)).text();
  return [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, address = '']) => new URL(address).pathname);
}
