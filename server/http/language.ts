import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@shared/rules/language';
import type { Request } from 'express';

/**
 * The body's `language`, else an `Accept-Language` of exactly `it` or `en`, else Italian. A browser's own list of
 * languages is ignored, because the page that the visitor chose counts for more. In the admin the header comes first,
 * since there a body's `language` is that of what is being written, such as an invitation.
 */
export function requestLanguage(req: Request): Language {
  const known = (value: unknown): Language | undefined => LANGUAGES.find((language) => language === value);
  const [inBody, inHeader] = [known(req.body?.language), known(req.headers['accept-language'])];
  return (req.originalUrl.startsWith('/api/admin/') ? (inHeader ?? inBody) : (inBody ?? inHeader)) ?? DEFAULT_LANGUAGE;
}
