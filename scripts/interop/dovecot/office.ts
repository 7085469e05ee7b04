import { createHash } from 'node:crypto';
import type { SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import { type Env, type RunningServer, startServer } from '../../../tests/support/cli';
import { SENDER, sendContact, visitorOf } from '../../../tests/support/requests';
import { cloneDatabase, query } from '../../../tests/support/scratch-cluster';
import { type Smtp, startSmtp } from '../../../tests/support/smtp';
import { startTokenServer, type TokenServer } from '../../../tests/support/token-server';
import { eventually, type Finding, timed } from '../../faults/measures';
import type { Folder } from './maildir';
import { type Dovecot, MAILBOX, PASSWORD, startDovecot } from './server';

export const CUSTOMER = SENDER.email;
export const MINUTE_MS = 60_000;

export type Story = (office: Office) => Promise<Finding[]>;

const md5 = (content: string): string => createHash('md5').update(content).digest('hex');
const textOf = (subject: string): string => `Testo di ${subject}`;
const fileOf = (subject: string): string => `Allegato di ${subject}\n`.repeat(2000);

/** A firm's database, mail servers and app processes. */
export class Office {
  readonly apps: RunningServer[] = [];

  constructor(
    readonly dovecot: Dovecot,
    readonly smtp: Smtp,
    readonly provider: TokenServer,
    private readonly databaseUrl: string,
  ) {}

  env(changes: Env = {}): Env {
    return {
      DATABASE_URL: this.databaseUrl,
      SMTP_URL: this.smtp.url,
      MAIL_FROM: MAILBOX,
      IMAP_URL: this.dovecot.url(PASSWORD),
      TRUST_PROXY: '1',
      ...changes,
    };
  }

  /** Starts one more process. With the first, `CUSTOMER` makes a request, and so becomes known. */
  async startApp(changes?: Env): Promise<RunningServer> {
    const app = await startServer(this.env(changes));
    if (this.apps.push(app) === 1) await sendContact(visitorOf(app.url)).expect(201);
    return app;
  }

  sql<Row extends object>(text: string, values?: unknown[]): Promise<Row[]> {
    return query(this.databaseUrl, text, values);
  }

  /** Puts the customer's message in a folder, with a text and a file that follow from its subject. Answers its file. */
  async deliver(subject: string, folder: Folder = 'inbox', changes: SendMailOptions = {}): Promise<string> {
    const attachments = [
      { filename: 'nota.txt', content: fileOf(subject), contentTransferEncoding: 'base64' as const },
    ];
    const mail = { from: CUSTOMER, to: MAILBOX, subject, text: textOf(subject), attachments, ...changes };
    return this.dovecot.maildir.deliver(folder, await new MailComposer(mail).compile().build());
  }

  async subjects(): Promise<string[]> {
    return (await this.sql<{ subject: string }>('select subject from messages')).map(({ subject }) => subject);
  }

  /** Waits for messages from `deliver`, and holds when each is stored once, with its text and its file. */
  async expectOnce(promise: string, subjects: string[], timeoutMs = MINUTE_MS): Promise<Finding> {
    const haveCome = async (): Promise<boolean> => {
      const stored = new Set(await this.subjects());
      return subjects.every((subject) => stored.has(subject));
    };
    const { ms } = await timed(eventually(haveCome, timeoutMs, 250));
    const rows = await this.sql<{ subject: string; text: string; file: string | null }>(
      `select subject, text, md5(content) as file from messages m
       left join message_attachments a on a.message_id = m.id where subject = any($1)`,
      [subjects],
    );
    const whole = rows.filter(({ subject, text, file }) => text === textOf(subject) && file === md5(fileOf(subject)));
    const found = new Set(whole.map(({ subject }) => subject)).size;
    return {
      promise,
      seen: `${found} of ${subjects.length} whole, ${rows.length - found} doubled or broken, after ${Math.ceil(ms / 1000)} s`,
      holds: found === subjects.length && rows.length === found,
    };
  }
}

export async function withOffice(templateUrl: string, story: Story): Promise<Finding[]> {
  const [database, smtp, provider] = await Promise.all([
    cloneDatabase(templateUrl),
    startSmtp(),
    startTokenServer(MAILBOX),
  ]);
  const dovecot = await startDovecot(provider.introspectionUrl);
  const office = new Office(dovecot, smtp, provider, database.url);
  try {
    const findings = await story(office);
    if (findings.some(({ holds }) => !holds)) console.error(office.apps.map((app) => app.output()).join('\n'));
    return findings;
  } finally {
    await Promise.all(office.apps.map((app) => app.stop('SIGKILL')));
    provider.stop();
    await Promise.all([dovecot.remove(), smtp.down()]);
  }
}

export const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
