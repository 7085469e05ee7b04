import { FORMS } from '../../tests/support/requests';
import { eventually, type Finding, figure } from './measures';
import type { Stage } from './stage';
import type { Accepted } from './submissions';

const MAIL_TIMEOUT_MS = 90_000;

const REQUESTS = `
  select id, email, encode(sha256(content), 'hex') as "cvHash"
  from (${FORMS.map(({ table }) => `select id, email from ${table}`).join(' union all ')}) as requests
  left join cv_files on application_id = id`;

/** The database holds exactly the requests that were answered 201. */
export async function auditRows({ sql }: Stage, accepted: Accepted[]): Promise<Finding> {
  const keyOf = ({ id, email, cvHash }: Accepted): string => `${id} ${email} ${cvHash}`;
  const stored = new Set((await sql<Accepted>(REQUESTS)).map(keyOf));
  const lost = accepted.filter((request) => !stored.delete(keyOf(request))).length;
  const cvs = accepted.filter(({ cvHash }) => cvHash).length;
  return {
    promise: 'Every 201 is stored once, with its CV byte for byte',
    seen: `${figure(accepted.length)} requests, ${figure(cvs)} CVs; ${lost} lost or altered, ${stored.size} extra`,
    holds: accepted.length > 0 && lost === 0 && stored.size === 0,
  };
}

/** A fault between the mail server's yes and our record of it repeats a message, so repeats are only counted. */
export async function auditMail({ sql, smtp }: Stage, accepted: Accepted[]): Promise<Finding> {
  const isDrained = async (): Promise<boolean> =>
    (await sql(`select from outbox where status = 'waiting' limit 1`)).length === 0;
  await eventually(isDrained, MAIL_TIMEOUT_MS);
  const toOwner = new Set(smtp.messages.map(({ replyTo }) => replyTo?.value[0]?.address));
  const missing = accepted.filter(({ email }) => smtp.to(email).length === 0 || !toOwner.has(email)).length;
  const distinct = new Set(smtp.messages.map(({ messageId }) => messageId)).size;
  return {
    promise: 'Its mail reaches the sender and the owner',
    seen: `${figure(distinct)} messages, ${smtp.messages.length - distinct} repeated; ${missing} requests without`,
    holds: missing === 0,
  };
}
