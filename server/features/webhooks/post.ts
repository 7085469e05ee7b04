import { lookup } from 'node:dns';
import * as http from 'node:http';
import * as https from 'node:https';
import type { LookupFunction } from 'node:net';
import { type DeliveryFailure, WEBHOOK_TIMEOUT_SECONDS } from '@shared/rules/webhooks';
import { mayCall, problemOf } from './address';

export type Outcome = { failure: DeliveryFailure | null; httpStatus: number | null; retryAfterMs?: number };
type Post = { url: string; headers: Record<string, string>; body: string; allowPrivate: boolean };

class PrivateAddressError extends Error {}

/** The socket connects to the very addresses that were checked, so a name can't pass and then point elsewhere. */
export function checkingLookup(allowPrivate: boolean): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter(({ address }) => mayCall(address, allowPrivate));
      const [first] = allowed;
      if (!first) return done(new PrivateAddressError(), []);
      return options.all ? done(null, allowed) : done(null, first.address, first.family);
    });
}

function failureOf(error: NodeJS.ErrnoException): DeliveryFailure {
  if (error instanceof PrivateAddressError) return 'private_address';
  if (error.syscall === 'getaddrinfo') return 'unknown_host';
  return /CERT|SSL|TLS|UNABLE_TO_VERIFY|EPROTO/.test(error.code ?? '') ? 'certificate' : 'unreachable';
}

function outcomeOf({ statusCode: httpStatus = 0, headers }: http.IncomingMessage): Outcome {
  if (httpStatus >= 200 && httpStatus < 300) return { failure: null, httpStatus };
  const isRedirect = httpStatus >= 300 && httpStatus < 400;
  const retryAfterMs = (Number(headers['retry-after']) || 0) * 1000;
  return { failure: isRedirect ? 'redirect' : 'refused', httpStatus, retryAfterMs };
}

/** One attempt. It follows no redirect and reads no body, so a receiver can neither steer it nor hold it up. */
export async function post({ url, headers, body, allowPrivate }: Post, stopping?: AbortSignal): Promise<Outcome> {
  // An IP address is never looked up, and WEBHOOK_ALLOW_PRIVATE may have changed since it was saved.
  if (problemOf(url, allowPrivate)) return { failure: 'private_address', httpStatus: null };
  const timeout = AbortSignal.timeout(WEBHOOK_TIMEOUT_SECONDS * 1000);
  const signal = AbortSignal.any(stopping ? [timeout, stopping] : [timeout]);
  try {
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      const options = { method: 'POST', headers, signal, agent: false, lookup: checkingLookup(allowPrivate) };
      const call = (url.startsWith('https:') ? https : http).request(url, options, resolve);
      // Node ends a call that is answered "101 Switching Protocols" with neither a response nor an error.
      call.on('error', reject).on('close', () => reject(new Error('closed')));
      call.end(body);
    });
    response.destroy();
    return outcomeOf(response);
  } catch (error) {
    stopping?.throwIfAborted();
    return { failure: timeout.aborted ? 'timeout' : failureOf(error as Error), httpStatus: null };
  }
}
