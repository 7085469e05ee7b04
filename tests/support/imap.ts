/// <reference path="./hoodiecrow.d.ts" />
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import hoodiecrow from 'hoodiecrow-imap';

const PATHS = { inbox: 'INBOX', sent: 'Posta inviata' };
type Folder = keyof typeof PATHS;

/** What the server does when asked for a message's body: answers NO, says that it is busy, or hangs up. A lost one has no envelope either. */
type Fault = 'refuse' | 'busy' | 'hang up' | 'lost';

type Delivery = {
  /** When the server received it. By default the message's own Date, so that it suits a test's clock. */
  at?: Date;
  fault?: Fault;
  /** The size that the server reports, to have a huge message without making one. */
  size?: number;
};

const USER = 'info@example.com';
const UNAVAILABLE = { type: 'SECTION', section: [{ type: 'ATOM', value: 'UNAVAILABLE' }] };

function dateOf(raw: string) {
  const time = Date.parse(/^Date: *(.*)$/im.exec(raw)?.[1] ?? '');
  return Number.isNaN(time) ? new Date() : new Date(time);
}

/**
 * A real IMAP server on loopback, with an inbox and a Sent folder that only its special use gives away. `url` is for
 * `IMAP_URL`, and `oauthUrl` is the same without the password, for a server that is given an `accessToken`.
 */
export async function startImap({ password = 'pa$$ w@rd/#', accessToken = '', sentPath = PATHS.sent } = {}) {
  const account = { password, xoauth2: { accessToken } };
  const server = hoodiecrow({
    plugins: ['IDLE', 'SPECIAL-USE', 'LITERALPLUS', 'SASL-IR', ...(accessToken ? ['XOAUTH2'] : [])],
    users: { [USER]: account },
    storage: {
      INBOX: {},
      '': { separator: '/', folders: sentPath ? { [sentPath]: { 'special-use': '\\Sent' } } : {} },
    },
  });
  const folder = (name: Folder) => server.getMailbox(name === 'sent' ? sentPath : PATHS.inbox);
  const sockets = new Set<Socket>();
  /** `commands` are those of every session, without tags. `bodies` are the messages that were downloaded. */
  const seen = { connections: 0, commands: [] as string[], bodies: [] as string[] };
  let port = 0;

  server.connectionHandlers.push((connection) => {
    const { socket, scheduleCommand } = connection;
    seen.connections++;
    sockets.add(socket.setNoDelay());
    socket.prependListener('close', () => {
      sockets.delete(socket);
      // Ends an IDLE, whose timer would keep the process alive for half an hour.
      if (connection.inputHandler) connection.inputHandler('DONE');
    });
    connection.scheduleCommand = (line: string) => {
      seen.commands.push(line.replace(/^\S+ /, ''));
      scheduleCommand.call(connection, line);
    };
  });
  server.fetchHandlers['RFC822.SIZE'] = (_connection, message) => message.size ?? message.raw.length;
  server.outputHandlers.push((connection, response, _description, command) => {
    if (!command) return;
    if (response.tag === command.tag && command.fault) {
      response.command = 'NO';
      if (command.fault === 'busy') response.attributes.unshift(UNAVAILABLE);
    }
    if (response.tag !== '*' || !/FETCH$/i.test(command.command)) return;
    const [position, , items] = response.attributes as [number, unknown, { section?: unknown[] }[]];
    const message = connection.selectedMailbox.messages[position - 1];
    // An empty section, as in `BODY[]`, is the whole message.
    const isBody = items.some((item) => item?.section?.length === 0);
    if (!message || !(isBody || message.fault === 'lost')) return;
    if (!message.fault) return void seen.bodies.push(message.raw);
    response.skipResponse = true;
    command.fault = message.fault;
    if (message.fault === 'hang up') connection.socket.destroy();
  });

  async function up() {
    if (server.server.listening) return;
    await once(server.server.listen(port, '127.0.0.1'), 'listening');
    port = (server.server.address() as AddressInfo).port;
  }

  async function down() {
    if (!server.server.listening) return;
    const closed = once(server.server.close(), 'close');
    hangUp();
    await closed;
  }

  function hangUp() {
    for (const socket of sockets) socket.destroy();
  }

  /** Answers the stored message, whose `fault` a test may lift. */
  function deliver(name: Folder, source: string | Buffer, { at, ...oddities }: Delivery = {}) {
    // The server keeps bytes as Latin-1.
    const raw = Buffer.from(typeof source === 'string' ? source.replace(/\r?\n/g, '\r\n') : source).toString('latin1');
    return Object.assign(server.appendMessage(folder(name), [], at ?? dateOf(raw), raw).message, oddities);
  }

  /** Numbers every message anew under another UIDVALIDITY, as a server does after a move or a repair. */
  function renumber() {
    hangUp();
    for (const box of [folder('inbox'), folder('sent')].filter(Boolean)) {
      box.uidvalidity++;
      box.uidnext = 1;
      for (const message of box.messages.reverse()) message.uid = box.uidnext++;
    }
  }

  await up();
  return {
    url: `imap://${encodeURIComponent(USER)}:${encodeURIComponent(password)}@127.0.0.1:${port}`,
    oauthUrl: `imap://${encodeURIComponent(USER)}@127.0.0.1:${port}`,
    password,
    seen,
    /** A message arrives in the inbox. */
    receive: (source: string | Buffer, delivery?: Delivery) => deliver('inbox', source, delivery),
    /** A mail program leaves its copy in the Sent folder. */
    keepSent: (source: string | Buffer, delivery?: Delivery) => deliver('sent', source, delivery),
    openSessions: () => sockets.size,
    setPassword(next: string) {
      account.password = next;
    },
    renumber,
    hangUp,
    up,
    down,
    async reset() {
      for (const box of [folder('inbox'), folder('sent')].filter(Boolean)) box.messages.length = 0;
      renumber();
      account.password = password;
      Object.assign(seen, { connections: 0, commands: [], bodies: [] });
      await up();
    },
  };
}

export type Imap = Awaited<ReturnType<typeof startImap>>;
