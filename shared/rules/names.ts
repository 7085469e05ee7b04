type Named = { firstName: string; lastName: string };

export const fullName = ({ firstName, lastName }: Named): string => `${firstName} ${lastName}`;

/** "Anna Rossi (Officine Esempio)", as the team's mail and calendars name a customer. */
export function nameWithCompany(person: Named & { company?: string | null }): string {
  return person.company ? `${fullName(person)} (${person.company})` : fullName(person);
}
