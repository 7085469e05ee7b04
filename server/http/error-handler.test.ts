import { once } from 'node:events';
import { connect } from 'node:net';
import { MIB } from '@shared/rules/limits';
import { expect, test } from 'vitest';
import { appForTests } from '../../tests/support/app';

const app = appForTests();

test.each([
  ['/api/job-applications', 413],
  ['/api/admin/contacts/import', 401],
])('an early refusal of %s comes at once, and the sender can finish before the close', async (path, status) => {
  const size = 20 * MIB;
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(app.url).port), allowHalfOpen: true });
  socket.write(
    `POST ${path} HTTP/1.0\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: ${size}\r\n\r\n`,
  );
  const [answer] = await once(socket, 'data');
  expect(String(answer)).toMatch(`HTTP/1.1 ${status}`);

  socket.end(Buffer.alloc(size));
  expect(await once(socket, 'close')).toEqual([false]);
});
