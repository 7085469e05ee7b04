import { afterAll, beforeAll, beforeEach } from 'vitest';
import { appForTests } from './app';
import { type Smtp, startSmtp } from './smtp';

/** `appForTests` with a mail server of its own, both emptied before each test. `app.runJobs()` delivers. */
export function appWithMail(env: Record<string, string> = {}) {
  const smtp = {} as Smtp;
  beforeAll(async () => {
    Object.assign(smtp, await startSmtp());
  });
  beforeEach(() => smtp.reset());
  afterAll(() => smtp.down());
  return { app: appForTests({ env: () => ({ SMTP_URL: smtp.url, ...env }) }), smtp };
}
