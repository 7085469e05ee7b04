import { MODULES } from '@shared/rules/modules';
import { REQUESTS, requestHref, requestTopic, requestWords } from '@shared/rules/requests';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAdminMessages } from '@/lib/admin/messages';
import { fullName } from '@/lib/admin/requests';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { StatusBadge } from '@/ui/admin/status';
import { Badge } from '@/ui/badge';
import { Entry, Written } from './entry';
import { usePersonMessages } from './messages';
import { type Person, type SalesRequest, sourceOf } from './person';

export function RequestEntry({ request, person }: { request: SalesRequest; person: Person }): ReactNode {
  const { timeline: t, source } = usePersonMessages();
  const { spam } = useAdminMessages();
  const language = useLanguage();
  const { kind, id } = request;
  const written: string | null = Reflect.get(request, REQUESTS[kind].messageField);
  const notes: string | null = Reflect.get(request, REQUESTS[kind].notesField);
  const isSameName = fullName(request).toLowerCase() === fullName(person).toLowerCase();
  const about = [requestTopic(kind, request, language), request.company, !isSameName && t.sentAs(fullName(request))];
  const origin = sourceOf(request, person, source);
  return (
    <Entry
      at={request.createdAt}
      title={
        <Link href={requestHref(kind, id)} state={OPENS_DRAWER} className="link">
          {'appointmentDate' in request
            ? t.booked(formatDate(request.appointmentDate, language, 'dateTime'))
            : requestWords(kind, language).one}
        </Link>
      }
      aside={request.isSpam ? <Badge tone="warning">{spam.name}</Badge> : <StatusBadge kind={kind} request={request} />}
    >
      <p className="text-muted">{about.filter(Boolean).join(' · ')}</p>
      {'selectedModules' in request && (
        <p>{request.selectedModules.map((module) => MODULES[module.id].name[language]).join(', ')}</p>
      )}
      <Written text={written} />
      {notes && (
        <p className="max-w-prose whitespace-pre-wrap">
          <span className="text-muted">{t.ownNotes}:</span> {notes}
        </p>
      )}
      {origin && <p className="text-muted">{origin}</p>}
    </Entry>
  );
}
