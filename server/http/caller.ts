import { createHmac } from 'node:crypto';
import type { Language } from '@shared/rules/language';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import type { Request } from 'express';
import type { Caller, Upload } from '../platform/caller';
import type { Context } from '../platform/context';
import { sha256 } from '../platform/secrets';
import { isUuid } from '../platform/uuid';
import { readCookie } from './cookies';
import { requestLanguage } from './language';
import { networkAddress } from './network-address';

/** Each fact is worked out when it is asked for, so a busy route pays only for those that it uses. */
class HttpCaller implements Caller {
  private content: { body: unknown; file?: Upload } = { body: undefined };

  constructor(
    private readonly ctx: Context,
    private readonly req: Request,
  ) {}

  received(body: unknown, file?: Upload): void {
    this.content = { body, file };
  }

  get language(): Language {
    return requestLanguage(this.req);
  }

  get addressHash(): string {
    return this.keyedHash(['address', networkAddress(this.req.ip)]);
  }

  get networkHash(): string {
    return this.keyedHash(['network', networkAddress(this.req.ip, 48)]);
  }

  get fingerprint(): string | null {
    const key = this.req.get('Idempotency-Key');
    if (!key) return null;
    const { body, file } = this.content;
    return this.keyedHash([this.req.route.path, this.req.params, key, body, file?.name, file && sha256(file.content)]);
  }

  get sessionId(): string | null {
    const id = readCookie(this.req, STORAGE_KEYS.analyticsSession);
    return id && isUuid(id) ? id : null;
  }

  private keyedHash(parts: unknown[]): string {
    return createHmac('sha256', this.ctx.secret).update(JSON.stringify(parts)).digest('base64url');
  }
}

export function describeCaller(ctx: Context, req: Request): HttpCaller {
  return new HttpCaller(ctx, req);
}
