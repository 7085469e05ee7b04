import type { ErrorView } from '@shared/forms/api';
import { currentLanguage } from './i18n';

function parseError(body: string): Partial<ErrorView> {
  try {
    return JSON.parse(body) ?? {};
  } catch {
    // A proxy's error page, for one.
    return {};
  }
}

/** Any answer but a success. Its `message` is for developers; people get `errorSentence`. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string | undefined;
  readonly sentence: string | undefined;
  /** What is wrong with each field, by its dotted path. */
  readonly fields: Record<string, string>;

  constructor({ status, statusText }: Response, body: string) {
    super(`${status}: ${body || statusText}`);
    const { code, message, fields } = parseError(body);
    this.status = status;
    this.code = code;
    this.sentence = typeof message === 'string' ? message : undefined;
    this.fields = fields ?? {};
  }
}

/** The server's own sentence, or the fallback when there is none, as when the network is down. */
export function errorSentence(error: unknown, fallback: string): string {
  return (error instanceof ApiError && error.sentence) || fallback;
}

export function newIdempotencyKey(): string {
  // `crypto.randomUUID` is missing on plain http.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

type Call = {
  /** GET without a body and POST with one, unless given. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Sent as JSON, or as multipart if it is a FormData. */
  body?: unknown;
  idempotencyKey?: string;
  signal?: AbortSignal;
};

/** The whole answer, for callers that need its headers or a file. */
export async function apiResponse(
  path: string,
  { method, body, idempotencyKey, signal }: Call = {},
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    credentials: 'include',
    headers: {
      'Accept-Language': currentLanguage(),
      ...(isJson && { 'Content-Type': 'application/json' }),
      ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
    },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    signal,
  });
  if (!response.ok) throw new ApiError(response, await response.text());
  return response;
}

export async function api<T = void>(path: string, call?: Call): Promise<T> {
  const text = await (await apiResponse(path, call)).text();
  return (text ? JSON.parse(text) : undefined) as T;
}
