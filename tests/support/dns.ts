import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import packet, { type Answer, type Packet } from 'dns-packet';

type Entry = {
  /** One record each. A long one is cut into chunks of 255 bytes, and a list gives the chunks themselves. */
  TXT?: (string | (string | Buffer)[])[];
  /** As in a zone file: `10 mx.example.com`, or `0 .` for a null MX. */
  MX?: string[];
  A?: string[];
  AAAA?: string[];
  CNAME?: string;
};

/** Names in lower case, or `*.example.com`. A name that is neither listed nor above a listed one is NXDOMAIN. */
export type Zone = Record<string, Entry | 'SERVFAIL' | 'REFUSED' | 'silence'>;

const RCODES = { NOERROR: 0, SERVFAIL: 2, NXDOMAIN: 3, REFUSED: 5 };
const MAX_UDP_BYTES = 512;

function recordsOf(entry: Entry, name: string, type: string): Answer[] {
  if (type === 'A' || type === 'AAAA') return (entry[type] ?? []).map((data) => ({ name, type, data }));
  if (type === 'TXT') {
    const chunks = (text: string): string[] => text.match(/.{1,255}/gs) ?? [''];
    return (entry.TXT ?? []).map((text) => ({ name, type, data: typeof text === 'string' ? chunks(text) : text }));
  }
  if (type !== 'MX') return [];
  return (entry.MX ?? []).map((text) => {
    const [preference, exchange = '.'] = text.split(' ');
    return { name, type, data: { preference: Number(preference), exchange } };
  });
}

function resolve(
  zone: Zone,
  name: string,
  type: string,
  aliases: Answer[] = [],
): [keyof typeof RCODES, Answer[]] | null {
  const wildcards = name.split('.').map((_, index, labels) => ['*', ...labels.slice(index + 1)].join('.'));
  const key = [name, ...wildcards].find((candidate) => Object.hasOwn(zone, candidate));
  const entry = key === undefined ? undefined : zone[key];
  if (!entry) return [Object.keys(zone).some((other) => other.endsWith(`.${name}`)) ? 'NOERROR' : 'NXDOMAIN', aliases];
  if (entry === 'silence') return null;
  if (typeof entry === 'string') return [entry, []];
  if (!entry.CNAME) return ['NOERROR', [...aliases, ...recordsOf(entry, name, type)]];
  if (aliases.length > 8) return ['SERVFAIL', []];
  return resolve(zone, entry.CNAME, type, [...aliases, { name, type: 'CNAME', data: entry.CNAME }]);
}

/** A resolver on loopback that knows only `zone`, which a test may replace at any time. Give `env` to the app. */
export async function startDns(zone: Zone = {}, port = 0): Promise<TestDns> {
  const tcp = createServer().listen(port, '127.0.0.1');
  await once(tcp, 'listening');
  const bound = (tcp.address() as AddressInfo).port;
  const udp = createSocket('udp4').bind(bound, '127.0.0.1');
  try {
    await once(udp, 'listening');
  } catch (error) {
    tcp.close();
    udp.close();
    if (port) throw error;
    // The port was free for TCP only.
    return startDns(zone);
  }
  // Whatever uses it keeps the process alive.
  tcp.unref();
  udp.unref();
  const connections = new Set<Socket>();
  const dns: TestDns = {
    zone,
    queries: [],
    env: { DNS_SERVERS: `127.0.0.1:${bound}` },
    async close() {
      for (const connection of connections) connection.destroy();
      await Promise.all([once(tcp.close(), 'close'), once(udp.close(), 'close')]);
    },
  };

  function answer({ id, questions = [] }: Packet, transport: 'udp' | 'tcp'): Packet | null {
    const [question] = questions;
    if (!question) return null;
    const name = question.name.toLowerCase();
    dns.queries.push({ name, type: question.type, transport });
    const outcome = resolve(dns.zone, name, question.type);
    if (!outcome) return null;
    const flags = packet.RECURSION_DESIRED | packet.RECURSION_AVAILABLE | RCODES[outcome[0]];
    const whole: Packet = { type: 'response', id, flags, questions, answers: outcome[1] };
    const fits = transport === 'tcp' || packet.encodingLength(whole) <= MAX_UDP_BYTES;
    return fits ? whole : { ...whole, flags: flags | packet.TRUNCATED_RESPONSE, answers: [] };
  }

  udp.on('message', (message, from) => {
    const response = answer(packet.decode(message), 'udp');
    if (response) udp.send(packet.encode(response), from.port, from.address);
  });
  tcp.on('connection', (connection) => {
    connections.add(connection);
    connection.on('close', () => connections.delete(connection)).on('error', () => {});
    let pending = Buffer.alloc(0);
    connection.on('data', (bytes) => {
      pending = Buffer.concat([pending, bytes]);
      while (pending.length >= 2 && pending.length >= 2 + pending.readUInt16BE()) {
        const end = 2 + pending.readUInt16BE();
        const response = answer(packet.decode(pending.subarray(2, end)), 'tcp');
        if (response) connection.write(packet.streamEncode(response));
        pending = pending.subarray(end);
      }
    });
  });
  return dns;
}

export type TestDns = {
  zone: Zone;
  queries: { name: string; type: string; transport: 'udp' | 'tcp' }[];
  env: { DNS_SERVERS: string };
  close(): Promise<void>;
};

/** Every app that a test, fault or benchmark starts gets this resolver, which knows no name, in place of the machine's. */
export const EMPTY_DNS: TestDns['env'] = (await startDns()).env;
