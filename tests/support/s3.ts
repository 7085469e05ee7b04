import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** As much of S3 as backups use, on loopback, with failures to order. `npm run interop` meets a real one. */
export async function startS3() {
  const objects = new Map<string, Buffer>();
  const uploads = new Map<string, Buffer[]>();
  const store = {
    url: '',
    objects,
    uploads,
    /** Answers the status to fail a request with, if any. 0 drops the connection. */
    fault: (_method: string, _query: URLSearchParams): number | undefined => undefined,
  };
  const xml = (name: string, ...content: unknown[]) => `<${name}>${content.join('')}</${name}>`;

  const server = createServer(async (request, response) => {
    const { method = '', headers } = request;
    const { pathname, searchParams: query } = new URL(request.url ?? '', 'http://store');
    const key = decodeURIComponent(pathname.replace('/bucket/', ''));
    const body = await buffer(request);
    const send = (content: string | Buffer = '', status = 200) =>
      response.writeHead(status, { 'content-type': 'application/xml', etag: '"1"' }).end(content);
    const fault = store.fault(method, query);
    if (fault === 0) return request.socket.destroy();
    if (fault) return send(xml('Error', xml('Code', fault === 403 ? 'AccessDenied' : 'InternalError')), fault);

    if (query.has('list-type')) {
      const found = [...objects].filter(([name]) => name.startsWith(query.get('prefix') ?? ''));
      const rows = found.map(([name, { length }]) => xml('Contents', xml('Key', name), xml('Size', length)));
      return send(xml('ListBucketResult', xml('Name', 'bucket'), ...rows));
    }
    if (query.has('uploads') && method === 'GET') {
      const rows = [...uploads.keys()].map((name) => xml('Upload', xml('Key', name), xml('UploadId', 'id')));
      return send(xml('ListMultipartUploadsResult', xml('Bucket', 'bucket'), ...rows));
    }
    if (query.has('uploads')) {
      uploads.set(key, []);
      return send(xml('InitiateMultipartUploadResult', xml('UploadId', 'id')));
    }
    if (query.has('partNumber')) {
      if (!headers['content-length']) return send('', 411);
      if (headers['content-md5'] !== createHash('md5').update(body).digest('base64')) return send('', 400);
      uploads.get(key)?.splice(Number(query.get('partNumber')) - 1, 1, body);
      return send();
    }
    if (query.has('uploadId')) {
      if (method === 'POST') objects.set(key, Buffer.concat(uploads.get(key) ?? []));
      uploads.delete(key);
      return send(xml('CompleteMultipartUploadResult', xml('ETag', 1)));
    }
    if (method === 'PUT') objects.set(key, body);
    if (method === 'DELETE') objects.delete(key);
    const [, start = 0, end = Infinity] = /(\d+)-(\d+)/.exec(headers.range ?? '') ?? [];
    return send(method === 'GET' ? objects.get(key)?.subarray(Number(start), Number(end) + 1) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  store.url = `http://key:hush-hush@127.0.0.1:${(server.address() as AddressInfo).port}/bucket/site`;
  return store;
}
