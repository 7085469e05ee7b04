import type { ReactNode } from 'react';

/** A row of the description list on the private page of a call or an interview. */
export function MeetingFact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-6 border-b py-3 sm:grid-cols-4 sm:items-baseline">
      <dt className="text-sm text-muted">{name}</dt>
      <dd className="min-w-0 sm:col-span-3">{children}</dd>
    </div>
  );
}

type Venue = { meetingLink: string | null; phone: string | null };
type VenueWords = { how: string; byLink: string; byPhone(phone: string): string; linkFollows: string };

/** The row that says how the meeting takes place. */
export function VenueFact({ venue: { meetingLink, phone }, words }: { venue: Venue; words: VenueWords }): ReactNode {
  if (!meetingLink)
    return <MeetingFact name={words.how}>{phone ? words.byPhone(phone) : words.linkFollows}</MeetingFact>;
  return (
    <MeetingFact name={words.how}>
      {words.byLink}
      <a className="link block wrap-anywhere" href={meetingLink} target="_blank" rel="noreferrer">
        {meetingLink}
      </a>
    </MeetingFact>
  );
}
