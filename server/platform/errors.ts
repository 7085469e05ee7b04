import { FIELD_LABELS } from '@shared/forms/labels';
import type { Localized } from '@shared/rules/language';

const ERRORS = {
  invalid: { status: 400, it: 'Dati non validi', en: 'Invalid data' },
  unauthenticated: { status: 401, it: 'Accedi per continuare.', en: 'Sign in to continue.' },
  forbidden: {
    status: 403,
    it: 'Non hai i permessi per accedere a questa sezione.',
    en: 'You don’t have permission to access this section.',
  },
  not_found: { status: 404, it: 'Elemento non trovato.', en: 'Not found.' },
  conflict: {
    status: 409,
    it: 'Nel frattempo i dati sono cambiati. Ricarica e riprova.',
    en: 'The data has changed in the meantime. Reload and try again.',
  },
  slot_taken: { status: 409, it: 'Slot non disponibile', en: 'Slot not available' },
  gone: { status: 410, it: 'Non è più disponibile.', en: 'This is no longer available.' },
  too_large: { status: 413, it: 'La richiesta è troppo grande.', en: 'The request is too large.' },
  wrong_type: { status: 415, it: 'Tipo di file non ammesso.', en: 'This type of file is not accepted.' },
  rate_limited: { status: 429, it: 'Troppe richieste. Riprova più tardi.', en: 'Too many requests. Try again later.' },
  internal: {
    status: 500,
    it: 'Si è verificato un errore. Riprova più tardi.',
    en: 'An error occurred. Please try again later.',
  },
  unavailable: {
    status: 503,
    it: 'Il servizio non è disponibile in questo momento. Riprova tra poco.',
    en: 'The service is unavailable right now. Try again shortly.',
  },
} satisfies Record<string, Localized & { status: number }>;

type Details = {
  /** The field that the text is about. */
  field?: string;
  /** Messages of several fields, already in the request's language. */
  fields?: Record<string, string>;
  retryAfterSeconds?: number;
};

/** A refusal that the caller can act on. Each code has a status and a sentence, which `text` makes more exact. */
export class AppError extends Error {
  readonly status: number;

  constructor(
    readonly code: keyof typeof ERRORS,
    readonly text: Localized = ERRORS[code],
    readonly details: Details = {},
  ) {
    super(code);
    this.status = ERRORS[code].status;
  }
}

/** A refusal of one field, named the way that validation names it. */
export function fieldError(code: AppError['code'], field: string, problem: Localized): AppError {
  const label = Object.hasOwn(FIELD_LABELS, field) ? FIELD_LABELS[field] : undefined;
  const text = { it: `${label?.it ?? field}: ${problem.it}`, en: `${label?.en ?? field}: ${problem.en}` };
  return new AppError(code, text, { field });
}

export function rateLimited(now: Date, freeAt: Date, text: Localized): AppError {
  const retryAfterSeconds = Math.max(1, Math.ceil((freeAt.getTime() - now.getTime()) / 1000));
  return new AppError('rate_limited', text, { retryAfterSeconds });
}

/** The first row, or 404. */
export function found<Row>([row]: Row[]): Row {
  if (row === undefined) throw new AppError('not_found');
  return row;
}
