import type { ErrorView } from '@shared/forms/api';
import type { BodyOf, Known, Method, ResponseOf } from './contract';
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

  constructor({ status, statusText }: Pick<Response, 'status' | 'statusText'>, body: string) {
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

type Call<Verb = Method, Body = unknown> = {
  /** GET without a body and POST with one, unless given. */
  method?: Verb;
  /** Sent as JSON, or as multipart if it is a FormData. */
  body?: Body | FormData;
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** For a call that is known to take longer than most. */
  waitSeconds?: number;
};

const WAIT_SECONDS = 30;
/** An upload gets the same time again for each of these: 330 s for 5 MiB, which a line of 130 kbit/s can do. */
const UPLOAD_STEP_BYTES = 512 * 1024;

function secondsFor(body: unknown): number {
  const parts = body instanceof FormData ? [...body.values()] : [];
  return WAIT_SECONDS * (1 + Math.floor(new Blob(parts).size / UPLOAD_STEP_BYTES));
}

/** Shaped as the server's errors are, so that whatever shows their sentence shows this one. */
function noAnswer(seconds: number): ApiError {
  const message = {
    it: `Nessuna risposta in ${seconds} secondi: controlla la connessione e riprova.`,
    en: `No answer in ${seconds} seconds: check your connection and try again.`,
  }[currentLanguage()];
  return new ApiError({ status: 408, statusText: '' }, JSON.stringify({ code: 'no_answer', message }));
}

/** The call was given up, and may or may not have reached the server. */
export function isUnanswered(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code === 'no_answer';
}

async function request(path: string, { method, body, idempotencyKey }: Call, signal: AbortSignal): Promise<Response> {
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

async function withDeadline<T>(call: Call, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const seconds = call.waitSeconds ?? secondsFor(call.body);
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(noAnswer(seconds)), seconds * 1000);
  call.signal?.addEventListener('abort', () => controller.abort());
  try {
    call.signal?.throwIfAborted();
    return await work(controller.signal);
  } catch (error) {
    // Not every browser rejects with the reason that it was given.
    throw controller.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}

/** The whole answer, for callers that need its headers or a file. Its body may take as long as it needs. */
export function apiResponse(path: string, call: Call = {}): Promise<Response> {
  return withDeadline(call, (signal) => request(path, call, signal));
}

/** Path, body and response are checked against the server's routes. */
export function api<const Path extends string>(
  path: Path & Known<'GET', Path>,
  call?: Omit<Call, 'method' | 'body'> & { method?: never; body?: never },
): Promise<ResponseOf<'GET', Path>>;
export function api<const Path extends string, Verb extends Method = 'POST'>(
  path: Path & Known<Verb, Path>,
  call: Call<Verb, NoInfer<NonNullable<BodyOf<Verb, Path>>>>,
): Promise<ResponseOf<Verb, Path>>;
export async function api(path: string, call: Call = {}): Promise<unknown> {
  const text = await withDeadline(call, async (signal) => (await request(path, call, signal)).text());
  return text ? JSON.parse(text) : undefined;
}
