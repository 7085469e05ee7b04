import { type Checks, describeChecks, type SentChecks, withResults } from '@shared/rules/checks';
import { LANGUAGES } from '@shared/rules/language';
import { ACTIVITY_NAMES } from '@shared/rules/nis2/words';

/** The checks as they are stored, with the words that a search finds them by: results, activities and domain. */
export function checksColumns(sent: SentChecks | null): { checks: Checks | null; checksWords: string | null } {
  if (!sent) return { checks: null, checksWords: null };
  const checks = withResults(sent);
  const words = LANGUAGES.flatMap((language) => [
    ...describeChecks(checks, language).map(({ name, result }) => `${name} ${result}`),
    ...(sent.nis2?.activities ?? []).map((id) => ACTIVITY_NAMES[id][language]),
  ]);
  return { checks, checksWords: [...new Set(words), sent.email?.domain ?? ''].join(' ') };
}
