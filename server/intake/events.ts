import type { Day } from '@shared/rules/days';
import type { RequestKind } from '@shared/rules/requests';
import type { people } from '@shared/schema';
import type { RequestRow } from './requests';
export type Person = typeof people.$inferSelect;
export type Name = Pick<Person, 'firstName' | 'lastName'>;

/** A request with its kind, so that checking `kind` narrows the row. */
type OfKind<Extra> = { [Kind in RequestKind]: { kind: Kind; request: RequestRow<Kind> } & Extra }[RequestKind];

declare module '../platform/events' {
  interface Events {
    /** `hand` and `phone` are entered by the team. `sessionId` is the sender's visit, when they allowed analytics. */
    'request.received': OfKind<{ source: 'form' | 'hand' | 'phone'; sessionId: string | null }>;
    'request.changed': OfKind<{ before: RequestRow }>;
    /** By hand, from a list. Erasure and retention emit only `records.deleted`. */
    'requests.deleted': { kind: RequestKind; ids: string[] };
    /** The team closed or reopened a quote request, or gave it another outcome. */
    'quote.closure_changed': { quote: RequestRow<'quote'> };
    /** These two come while a person is being corrected, before a merge. `person` is as they were. */
    'person.renamed': { person: Person; name: Name };
    'person.readdressed': { person: Person; email: string };
    'person.corrected': {
      personId: string;
      isMerge: boolean;
      isRenamed: boolean;
      isReaddressed: boolean;
      /** In a merge, the id of the person who is no more. */
      formerId?: string;
    };
    /** `id` is that of a person, or of a request that has none. `from` and `to` are members' ids. */
    'work.assigned': { kind: RequestKind | 'person'; id: string; from: string | null; to: string | null };
    /** An import gave these people requests, which may be dated long ago. */
    'people.imported': { ids: string[] };
    'person.follow_up_set': { personId: string; from: Day | null; to: Day | null };
  }
}
