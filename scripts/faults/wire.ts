import { once } from 'node:events';
import { type ClientRequest, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { newAddress } from '../../tests/support/requests';

/** A request as bytes, so that no client library mends it on the way. */
export type Message = { method: string; path: string; headers: Record<string, string>; body?: Buffer };
/** Status 0 stands for no answer. */
export type Reply = { status: number; text: string; headers: IncomingMessage['headers'] };
export type Content = Pick<Message, 'headers'> & { body: Buffer };
export type Attachment = { field: string; name: string; content: Buffer };

const BOUNDARY = 'bastione-faults';
const TIMEOUT_MS = 30_000;

export function jsonContent(value: unknown): Content {
  return { headers: { 'Content-Type': 'application/json' }, body: Buffer.from(JSON.stringify(value) ?? '') };
}

export function formContent(fields: object, file?: Attachment): Content {
  const part = (disposition: string, content: Buffer): Buffer[] => [
    Buffer.from(`--${BOUNDARY}\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  const parts = Object.entries(fields).flatMap(([name, value]) =>
    part(`name="${name}"`, Buffer.from(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''))),
  );
  if (file) parts.push(...part(`name="${file.field}"; filename="${file.name}"`, file.content));
  return {
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
    body: Buffer.concat([...parts, Buffer.from(`--${BOUNDARY}--\r\n`)]),
  };
}

/** Opens a request from a new network address, unless it names one, and leaves writing its body to the caller. */
export function begin(url: string, message: Message): { outgoing: ClientRequest; reply: Promise<Reply> } {
  const { method, path, headers, body } = message;
  const outgoing = request(url, {
    method,
    path,
    headers: { 'X-Forwarded-For': newAddress(), 'Content-Length': body?.length ?? 0, ...headers },
    timeout: TIMEOUT_MS,
  });
  outgoing.on('timeout', () => outgoing.destroy()).on('error', () => {});
  const reply = once(outgoing, 'response')
    .then(async ([incoming]) => ({
      status: incoming.statusCode,
      headers: incoming.headers,
      text: await text(incoming),
    }))
    .catch((error) => ({ status: 0, headers: {}, text: String(error) }));
  return { outgoing, reply };
}

export function exchange(url: string, message: Message): Promise<Reply> {
  const { outgoing, reply } = begin(url, message);
  outgoing.end(message.body);
  return reply;
}

export function post(path: string, { headers, body }: Content, more: Message['headers'] = {}): Message {
  return { method: 'POST', path, headers: { ...headers, ...more }, body };
}
