import * as z from 'zod';
import { SCOPE_QUESTION_IDS, type Scope, scopeQuestion } from '../rules/scope';
import { clearable } from './fields';

/** An object with a field for each question, which `blankable` makes optional. */
function answers(blankable: (answer: z.ZodType) => z.ZodType): z.ZodObject {
  const fields = SCOPE_QUESTION_IDS.map((id) => {
    const { choices, isMultiple } = scopeQuestion(id);
    const choice = z.enum(Object.keys(choices));
    return [id, blankable(isMultiple ? choice.array().max(choice.options.length) : choice)];
  });
  return z.object(Object.fromEntries(fields));
}

function withoutBlanks(sent: Record<string, unknown>): Scope | null {
  const given = Object.entries(sent)
    .filter(([, answer]) => (Array.isArray(answer) ? answer.length > 0 : answer))
    .map(([id, answer]) => [id, Array.isArray(answer) ? [...new Set(answer)] : answer]);
  return given.length > 0 ? Object.fromEntries(given) : null;
}

/** Blank answers are dropped, and a scope with no answer is null. */
export const scopeForm = answers(clearable).transform(withoutBlanks) as z.ZodType<Scope | null, Scope>;

export const scopeView = answers((answer) => answer.optional()) as z.ZodType<Scope>;
