import { zodResolver } from '@hookform/resolvers/zod';
import { issueMessages } from '@shared/forms/issues';
import type { Language } from '@shared/rules/language';
import type { FieldValues, Resolver } from 'react-hook-form';
import type * as z from 'zod';

/** Checks a form with the server's schema and words, and hands on the values as typed: the server parses them itself. */
export function schemaResolver<Values extends FieldValues>(schema: z.ZodType, language: Language): Resolver<Values> {
  return zodResolver(schema as z.ZodType<unknown, Values>, { error: issueMessages(language) }, { raw: true });
}
