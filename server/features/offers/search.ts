import type { RequestKind } from '@shared/rules/requests';
import { offers } from '@shared/schema';
import { searchForm } from '@shared/tables/columns';
import type { SQL } from 'drizzle-orm';
import { sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { matchesSearch } from '../../platform/search';

/** Words that are in more offers than this name no company in particular. */
const MAX_OFFERS_SEARCHED = 100;

const REQUEST_LINKS: Partial<Record<RequestKind, PgColumn>> = {
  contact: offers.contactId,
  quote: offers.socQuoteId,
  appointment: offers.appointmentId,
};

/** The requests from which an offer was made to a recipient of this name, address or company. */
export function requestsOfMatchingOffers(kind: RequestKind, q: string): SQL | undefined {
  const link = REQUEST_LINKS[kind];
  if (!link) return undefined;
  const { firstName, lastName, email, company, searchText, createdAt } = offers;
  return sql`
    select request_id from (
      select ${link} as request_id, concat_ws(' ', ${firstName}, ${lastName}, ${email}, ${company}) as recipient
      from ${offers} where ${link} is not null and ${matchesSearch(searchText, q)}
      order by ${createdAt} desc limit ${MAX_OFFERS_SEARCHED}
    ) as matching_offers where ${matchesSearch(searchForm(sql`recipient`), q)}`;
}

export function peopleOfMatchingOffers(q: string, limit: number): SQL {
  return sql`
    select person_id, company, concat_ws(' · ', first_name || ' ' || last_name, email, number, title), created_at
    from offers where person_id is not null and ${matchesSearch(offers.searchText, q)}
    order by created_at desc limit ${limit}`;
}
