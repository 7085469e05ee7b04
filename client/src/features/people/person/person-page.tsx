import { fullName } from '@shared/rules/names';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Redirect } from 'wouter';
import { useAdminMessages } from '@/lib/admin/messages';
import { adminQuery, isRefusal } from '@/lib/admin/query';
import { OFFERS_SCREEN, personHref } from '@/lib/admin/requests';
import { useMay } from '@/lib/admin/team';
import { AssigneeField } from '@/ui/admin/assignee-field';
import { BouncedAddresses } from '@/ui/admin/bounced-addresses';
import type { TimelineSource } from '@/ui/admin/timeline';
import { Button, LinkButton } from '@/ui/button';
import { Link } from '@/ui/link';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { Brief, Colleagues } from './brief';
import { CorrectionDialog } from './correction';
import { FollowUp } from './follow-up';
import { usePersonMessages } from './messages';
import { NewNote } from './notes';
import { distinct, type Person, personPath, requestsOf } from './person';
import { PersonTimeline } from './timeline';

function Heading({ person }: { person: Person }): ReactNode {
  const t = usePersonMessages();
  const { request } = useAdminMessages();
  const [isCorrecting, setCorrecting] = useState(false);
  const name = useRef<HTMLHeadingElement>(null);
  // The way here is a search or a drawer, and neither is where the reading starts.
  useEffect(() => name.current?.focus({ preventScroll: true }), []);

  const sent = requestsOf(person).filter(({ isSpam }) => !isSpam);
  const companies = distinct([...sent, ...person.offers].map(({ company }) => company));
  return (
    <div className="col-span-full flex flex-wrap items-end justify-between gap-4">
      <div className="min-w-0 grow basis-72">
        <h2 ref={name} tabIndex={-1} className="type-h3 outline-none">
          {fullName(person)}
        </h2>
        <p className="text-base text-muted">{companies.join(' · ') || request.private}</p>
      </div>
      <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
        <Button variant="secondary" size="sm" onClick={() => setCorrecting(true)}>
          {t.correction.open}
        </Button>
        <LinkButton href={`${OFFERS_SCREEN}/new?personId=${person.id}`} size="sm">
          {t.newOffer}
        </LinkButton>
      </div>
      {isCorrecting && <CorrectionDialog person={person} onClose={() => setCorrecting(false)} />}
    </div>
  );
}

/** Links in old mail and bookmarks outlive a merge, and lead on to the page that remains. */
function Gone({ id }: { id: string }): ReactNode {
  const t = usePersonMessages().gone;
  const { data: kept, isPending } = useQuery(adminQuery(`${personPath(id)}/merged-into`));
  if (kept) return <Redirect to={personHref(kept.id)} replace />;
  return isPending ? <LoadingState /> : <EmptyState title={t.title} description={t.text} />;
}

/** `children` are other features' parts, which go below the brief. `reply` goes above the timeline. */
type Props = { id: string; timeline: TimelineSource[]; reply(person: Person): ReactNode; children?: ReactNode };

export function PersonPage({ id, timeline, reply, children }: Props): ReactNode {
  const t = usePersonMessages();
  const may = useMay();
  const { data: person, error, refetch } = useQuery(adminQuery(personPath(id)));
  if (isRefusal(error) && error.status === 404) return <Gone id={id} />;
  if (!person) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-8 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]">
      <Heading person={person} />
      <div className="grid grid-cols-1 gap-8">
        <BouncedAddresses of={personPath(person.id)} />
        <Brief person={person} />
        {children}
        <AssigneeField of={personPath(person.id)} area="sales" />
        <FollowUp person={person} />
        <Colleagues person={person} />
        {may('owner') && (
          <Link href={`/admin/privacy?personId=${person.id}`} className="link justify-self-start py-1 text-sm">
            {t.privacy}
          </Link>
        )}
      </div>
      <div className="grid grid-cols-1 gap-8">
        <NewNote personId={person.id} />
        {reply(person)}
        <PersonTimeline person={person} sources={timeline} />
      </div>
    </div>
  );
}
