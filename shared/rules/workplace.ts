const REMOTE = /^(100% |full[- ]|fully |lavoro )?(da |in )?(remot[oe]|smart[- ]?working|telelavoro)( 100%| working)?$/i;
const HYBRID = /ibrid|hybrid|parzial|partial|giorn|days?\b/i;
const WHOLE_COUNTRY = /^(tutta )?ital(ia|y)$/i;

/** Reads a location as it was typed. For search engines, a job is remote only if all of it can be done from home. */
export function workplace(location: string): { isRemote: boolean; town: string | null } {
  const parts = location
    .split(/[/,;|()–]| (?:-|o|or|oppure) /i)
    .map((part) => part.trim())
    .filter(Boolean);
  if (HYBRID.test(location) || !parts.some((part) => REMOTE.test(part))) return { isRemote: false, town: location };
  return { isRemote: true, town: parts.find((part) => !REMOTE.test(part) && !WHOLE_COUNTRY.test(part)) ?? null };
}
