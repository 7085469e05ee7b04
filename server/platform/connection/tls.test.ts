import { expect, test } from 'vitest';
import { addressesToTry, protectionOf } from './tls';

// No connection is made. `npm run interop -- tls` meets a real server.
const REMOTE = 'postgres://site:p%40ss@db.example.com/site';

test.each([
  [REMOTE, ['encrypted', 'clear']],
  [`${REMOTE}?application_name=x`, ['encrypted', 'clear']],
  [`${REMOTE}?sslmode=prefer`, ['encrypted', 'clear']],
  [`${REMOTE}?sslmode=require`, ['verified']],
  [`${REMOTE}?sslmode=verify-ca`, ['verified']],
  [`${REMOTE}?sslmode=verify-full&sslrootcert=system`, ['verified']],
  [`${REMOTE}?sslmode=requier`, ['verified']],
  [`${REMOTE}?ssl=true`, ['verified']],
  [`${REMOTE}?sslmode=no-verify`, ['encrypted']],
  [`${REMOTE}?sslmode=require&uselibpqcompat=true`, ['encrypted']],
  [`${REMOTE}?sslmode=disable`, ['clear']],
  [`${REMOTE}?ssl=0`, ['clear']],
  ['postgres://site@[::1]/site', ['local', 'local']],
  ['postgres://site@/site?host=/run/postgresql', ['local']],
])('%s is tried as %j', (url, expected) => {
  expect(addressesToTry(url).map(protectionOf)).toEqual(expected);
});
