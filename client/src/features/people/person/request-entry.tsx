import { describeChecks } from '@shared/rules/checks';
import { MODULES } from '@shared/rules/modules';
import { fullName } from '@shared/rules/names';
import { REQUESTS, requestHref, requestTopic, requestWords } from '@shared/rules/requests';
import { describeScope } from '@shared/rules/scope';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { creatorOf } from '@/lib/admin/history';
import { useAdminMessages } from '@/lib/admin/messages';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { LastEdit } from '@/ui/admin/last-edit';
import { StatusBadge } from '@/ui/admin/status';
import type { TimelineEntry } from '@/ui/admin/timeline';
import { Badge } from '@/ui/badge';
import { usePersonMessages } from './messages';
import { type Person, type SalesRequest, sourceOf } from './person';
import { Written } from './written';

function RequestDetails({ request, person }: { request: SalesRequest; person: Person }): ReactNode {
  const { timeline: t, source } = usePersonMessages();
  const language = useLanguage();
  const { kind } = request;
  const written: string | null = Reflect.get(request, REQUESTS[kind].messageField);
  const notes: string | null = Reflect.get(request, REQUESTS[kind].notesField);
  const isSameName = fullName(request).toLowerCase() === fullName(person).toLowerCase();
  const about = [requestTopic(kind, request, language), request.company, !isSameName && t.sentAs(fullName(request))];
  const origin = sourceOf(request, person, source);
  return (
    <>
      <p className="text-muted">{about.filter(Boolean).join(' · ')}</p>
      {'selectedModules' in request && (
        <p>{request.selectedModules.map((module) => MODULES[module.id].name[language]).join(', ')}</p>
      )}
      {'scope' in request &&
        describeScope(request.scope, language).map(({ label, value }) => (
          <p key={label}>
            <span className="text-muted">{label}:</span> {value}
          </p>
        ))}
      <Written text={written} />
      {describeChecks(request.checks, language).map(({ id, name, result, lines }) => (
        <div key={id} className="max-w-prose wrap-anywhere">
          <p>
            <span className="text-muted">{name}:</span> <strong>{result}</strong>
          </p>
          <p className="text-muted">{lines.map(({ label, value }) => `${label}: ${value}`).join(' · ')}</p>
        </div>
      ))}
      {notes && (
        <p className="max-w-prose whitespace-pre-wrap">
          <span className="text-muted">{t.ownNotes}:</span> {notes}
        </p>
      )}
      {notes && <LastEdit request={request} />}
      {origin && <p className="text-muted">{origin}</p>}
    </>
  );
}

export function useRequestEntry(person: Person): (request: SalesRequest) => TimelineEntry {
  const t = usePersonMessages().timeline;
  const { spam } = useAdminMessages();
  const language = useLanguage();
  return (request) => {
    const { kind, id } = request;
    return {
      id,
      at: request.createdAt,
      authorId: creatorOf(person.history, id),
      title: (
        <Link href={requestHref(kind, id)} state={OPENS_DRAWER} className="link">
          {'appointmentDate' in request
            ? t.booked(formatDate(request.appointmentDate, language, 'dateTime'))
            : requestWords(kind, language).one}
        </Link>
      ),
      aside: request.isSpam ? <Badge tone="warning">{spam.name}</Badge> : <StatusBadge kind={kind} request={request} />,
      body: <RequestDetails request={request} person={person} />,
    };
  };
}
