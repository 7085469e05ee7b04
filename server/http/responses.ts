import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import * as z from 'zod';
import type { Config } from '../platform/config';
import type { Page } from '../platform/paging';
import { sendJson } from './private-links';

/** How a route answers: its declared shape, and the way to send what the handler returned. */
export type RouteResponse<Value, Output = void> = {
  status: number;
  contentType?: string;
  schema?: z.ZodType<Output>;
  send(value: Value, res: Response, req: Request, config: Config): void | Promise<void>;
};

export type Download = { name: string; contentType: string; content: Buffer | Readable };

/** Only the fields that the schema declares leave the server. */
export function json<Schema extends z.ZodType>(
  schema: Schema,
  status = 200,
): RouteResponse<z.input<Schema>, z.output<Schema>> {
  return {
    status,
    contentType: 'application/json',
    schema: schema as z.ZodType<z.output<Schema>>,
    send: (value, res) => sendJson(res.status(status), schema.parse(value)),
  };
}

export function created<Schema extends z.ZodType>(schema: Schema): RouteResponse<z.input<Schema>, z.output<Schema>> {
  return json(schema, 201);
}

/** A JSON array, with the total in `X-Total-Count` and the next page in `Link`. */
export function paged<Schema extends z.ZodType>(row: Schema): RouteResponse<Page<z.input<Schema>>, z.output<Schema>[]> {
  const list = json(z.array(row));
  return {
    ...list,
    send({ rows, total, isTotalCapped, nextCursor }, res, req, config) {
      res.set('X-Total-Count', String(total));
      if (isTotalCapped) res.set('X-Total-Capped', 'true');
      if (nextCursor) {
        const next = new URL(req.path, config.publicUrl);
        next.search = new URL(req.originalUrl, config.publicUrl).search;
        next.searchParams.set('cursor', nextCursor);
        res.links({ next: next.href });
      }
      list.send(rows, res, req, config);
    },
  };
}

export const noContent: RouteResponse<unknown> = { status: 204, send: (_value, res) => void res.status(204).end() };

export const redirect: RouteResponse<string> = { status: 302, send: (location, res) => res.redirect(location) };

/** Express would write a Latin-1 name as raw bytes, which browsers garble, so the name always goes as UTF-8 too. */
function attachmentHeader(name: string): string {
  const plain = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w .,()'+-]/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

export function download(declaredType: string): RouteResponse<Download> {
  return {
    status: 200,
    contentType: declaredType,
    async send({ name, contentType, content }, res) {
      res.set({ 'Content-Type': contentType, 'Content-Disposition': attachmentHeader(name) });
      if (Buffer.isBuffer(content)) res.send(content);
      else await pipeline(content, res);
    },
  };
}

/** A file whose address changes whenever it does. */
export function immutable(contentType: string): RouteResponse<Buffer> {
  const headers = { 'Content-Type': contentType, 'Cache-Control': 'public, max-age=31536000, immutable' };
  return { status: 200, contentType, send: (content, res) => void res.set(headers).send(content) };
}
