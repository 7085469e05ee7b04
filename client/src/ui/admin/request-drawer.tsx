import { fullName } from '@shared/rules/names';
import { isSalesKind, REQUESTS, type RequestKind } from '@shared/rules/requests';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { personHref, type RequestOf, requestListPath, requestPath } from '@/lib/admin/requests';
import { useColleagues } from '@/lib/admin/team';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { LinkButton } from '../button';
import { Icon } from '../icon';
import { AssigneeField } from './assignee-field';
import { EmailLink, PhoneLink } from './contact-links';
import { Fact, Facts } from './details';
import { Drawer } from './drawer';
import { NotesEditor } from './notes-editor';
import type { Reading } from './reading-drawer';
import { RequestChecks } from './request-checks';
import { RequestHistory } from './request-history';
import { SpamControl } from './spam-control';
import { StatusBadge } from './status';
import { UnsentMail } from './unsent-mail';

export type RequestDrawerProps<Kind extends RequestKind> = {
  kind: Kind;
  /** `Fact`s of this kind, after the sender's. */
  facts(request: RequestOf<Kind>): ReactNode;
  /** What the sender asked for. */
  content(request: RequestOf<Kind>): ReactNode;
  /** Other features' parts, between the content and the notes. */
  sections?(request: RequestOf<Kind>): ReactNode;
  /** What can be done next. */
  footer(request: RequestOf<Kind>): ReactNode;
};

function SenderFacts({ request }: { request: RequestOf }): ReactNode {
  const t = useAdminMessages().request;
  const { fields } = useCommonMessages();
  const { email, phone } = request;
  return (
    <>
      {'company' in request && <Fact name={fields.company}>{request.company ?? t.private}</Fact>}
      <Fact name={fields.email}>
        <EmailLink email={email} />
      </Fact>
      <Fact name={fields.phone}>{phone && <PhoneLink phone={phone} />}</Fact>
      <Fact name={t.language}>{t.languages[request.language]}</Fact>
    </>
  );
}

/** Candidates have no page, and neither has what came in as spam. */
function PersonButton({ request }: { request: RequestOf }): ReactNode {
  const t = useAdminMessages().request;
  if (!('personId' in request) || !request.personId) return null;
  return (
    <LinkButton href={personHref(request.personId)} variant="secondary" size="sm" className="justify-self-start">
      {t.person}
      <Icon name="arrow-right" />
    </LinkButton>
  );
}

/** The drawer of any kind of request: who sent it, what they want, notes, spam, and the next step. */
export function RequestDrawer<Kind extends RequestKind>(
  props: RequestDrawerProps<Kind> & { reading?: Reading<RequestOf<Kind>> },
): ReactNode {
  const { kind, facts, content, sections, footer, reading } = props;
  const t = useAdminMessages();
  const language = useLanguage();
  const showsHistory = useColleagues().length > 1 && !isSalesKind(kind);
  return (
    <Drawer<RequestOf<Kind>>
      path={requestListPath(kind)}
      reading={reading}
      title={fullName}
      description={(request) => (
        <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <StatusBadge kind={kind} request={request} />
          {t.request.receivedOn(formatDate(request.createdAt, language, 'dateTime'))}
        </span>
      )}
      footer={(request) =>
        request.isSpam ? <SpamControl path={requestPath(kind, request.id)} request={request} /> : footer(request)
      }
    >
      {(request) => (
        <>
          <UnsentMail aboutId={request.id} />
          <Facts>
            <SenderFacts request={request} />
            {facts(request)}
          </Facts>
          <PersonButton request={request} />
          {content(request)}
          <RequestChecks request={request} />
          {!request.isSpam && <AssigneeField of={requestPath(kind, request.id)} area={REQUESTS[kind].area} />}
          {sections?.(request)}
          <NotesEditor kind={kind} request={request} />
          {showsHistory && <RequestHistory kind={kind} id={request.id} />}
          {!request.isSpam && <SpamControl path={requestPath(kind, request.id)} request={request} />}
        </>
      )}
    </Drawer>
  );
}
