import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export type ReceivedMail = ParsedMail & { recipients: string[]; raw: string; links: string[] };

/** `stall` reads a whole message, keeps it, and withholds its answer until the mode changes. */
type Mode = 'accept' | 'stall' | 'defer' | 'refuse';

/** A reply that the server gives at one step of every session, whatever the mode. `only` names one recipient. */
export type Fault = { at: 'greeting' | 'sender' | 'recipient' | 'data'; code: number; text: string; only?: string };

const refusal = (responseCode: number, message: string) => Object.assign(new Error(message), { responseCode });

type SignIn = { password?: string; acceptsToken?(user: string, token: string): boolean };

/** A real mail server on loopback. With `password` it wants the user `bastione` to sign in; with `acceptsToken`, XOAUTH2. */
export async function startSmtp({ password, acceptsToken }: SignIn = {}) {
  const messages: ReceivedMail[] = [];
  const events = new EventEmitter().setMaxListeners(0);
  let mode: Mode = 'accept';
  let fault: Fault | null = null;
  const faultAt = (step: Fault['at']) => (fault?.at === step ? refusal(fault.code, fault.text) : null);
  const seen = { connections: 0, greeting: '' };
  let server: SMTPServer | null = null;
  let port = 0;

  async function up() {
    if (server) return;
    server = new SMTPServer({
      authOptional: !password && !acceptsToken,
      authMethods: acceptsToken ? ['LOGIN', 'XOAUTH2'] : ['PLAIN', 'LOGIN'],
      allowInsecureAuth: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth({ username: user = '', password: given, accessToken }, _session, done) {
        if (accessToken ? acceptsToken?.(user, accessToken) : given === password) return done(null, { user });
        done(refusal(535, accessToken ? '5.7.3 Authentication unsuccessful' : 'Wrong password'));
      },
      onConnect(_session, done) {
        seen.connections++;
        done(faultAt('greeting'));
      },
      onMailFrom(_address, session, done) {
        seen.greeting = session.hostNameAppearsAs;
        done(faultAt('sender'));
      },
      onRcptTo({ address }, _session, done) {
        if (fault?.only && fault.only !== address) return done();
        if (mode === 'refuse') return done(refusal(550, 'No such mailbox'));
        done(mode === 'defer' ? refusal(451, 'Try again later') : faultAt('recipient'));
      },
      async onData(stream, { envelope }, done) {
        // A client that is killed in mid-send leaves no message.
        const raw = await buffer(stream).catch(() => null);
        if (!raw) return;
        if (faultAt('data')) return done(faultAt('data'));
        const parsed = await simpleParser(raw);
        const recipients = envelope.rcptTo.map(({ address }) => address);
        messages.push({
          ...parsed,
          recipients,
          raw: raw.toString(),
          links: parsed.text?.match(/https?:\/\/\S+/g) ?? [],
        });
        events.emit('message');
        while (mode === 'stall') await once(events, 'mode');
        done();
      },
    });
    // Such a client also resets its connection.
    server.on('error', () => {});
    await once(server.listen(port, '127.0.0.1'), 'listening');
    port = (server.server.address() as AddressInfo).port;
  }

  async function down() {
    const closing = server;
    server = null;
    if (closing) await new Promise<void>((resolve) => closing.close(() => resolve()));
  }

  function setMode(next: Mode) {
    mode = next;
    events.emit('mode');
  }

  const to = (address: string) => messages.filter(({ recipients }) => recipients.includes(address));

  await up();
  return {
    url: `smtp://${password ? `bastione:${password}@` : ''}127.0.0.1:${port}`,
    messages,
    to,
    seen,
    setMode,
    setFault(next: Fault | null) {
      fault = next;
    },
    up,
    down,
    /** The `count`th message to this address, once it has arrived. */
    async waitFor(address: string, count = 1) {
      while (to(address).length < count) await once(events, 'message');
      return to(address)[count - 1] as ReceivedMail;
    },
    async reset() {
      messages.length = 0;
      seen.connections = 0;
      fault = null;
      setMode('accept');
      await up();
    },
  };
}

export type Smtp = Awaited<ReturnType<typeof startSmtp>>;
