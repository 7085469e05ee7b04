import { jsonb, text } from 'drizzle-orm/pg-core';
import type { Checks } from '../rules/checks';

/** The self-checks that came with a sales request, and their words for the search. */
export const checkColumns = () => ({ checks: jsonb().$type<Checks>(), checksWords: text() });
