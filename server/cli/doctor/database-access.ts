import type pg from 'pg';
import { protectionOf } from '../../platform/connection/tls';
import { listGrants, WEB_API_ROLES } from '../../platform/grants';
import { type Finding, failure, fine, warning } from './finding';

export function checkEncryption(url: string): Finding[] {
  const verify = 'sslmode=verify-full in DATABASE_URL, with sslrootcert=FILE if your provider has its own CA.';
  return {
    local: [],
    verified: [fine('The connection is encrypted, and the server’s certificate is checked.')],
    encrypted: [warning('The connection is encrypted, but the server’s certificate is not checked.', `Set ${verify}`)],
    clear: [warning('The connection is not encrypted.', `Turn TLS on in the server, and set ${verify}`)],
  }[protectionOf(url)];
}

export async function checkGrants(pool: pg.Pool): Promise<Finding[]> {
  return (await listGrants(pool)).map(({ role, tables }) => {
    const access = `has access to ${tables.length} of the tables`;
    const revoke = `REVOKE ALL ON ALL TABLES IN SCHEMA public FROM ${role}.`;
    if (WEB_API_ROLES.includes(role)) {
      return failure(`The role ${role}, which Supabase’s web API uses, ${access}.`, `Start Bastione, or run ${revoke}`);
    }
    return warning(`${role === 'PUBLIC' ? 'Every role' : `The role ${role}`} ${access}.`, `If unintended: ${revoke}`);
  });
}
