import type { ReactNode } from 'react';
import { personHref, type RequestOf, requestPath } from '@/lib/admin/requests';
import { DrawerSection } from '@/ui/admin/details';
import { Timeline } from '@/ui/admin/timeline';
import { Link } from '@/ui/link';
import { personPath, type Recipient } from './api';
import { useConversationMessages } from './messages';
import { Reply } from './reply';
import { useMessageEntries } from './timeline';

const NEWEST = 2;

/** With a `pageHref` it shows the newest messages only, and links to the rest. */
function Conversation({ recipient, pageHref }: { recipient: Recipient; pageHref?: string }): ReactNode {
  const t = useConversationMessages();
  const entries = useMessageEntries(recipient.path);
  return (
    <DrawerSection title={t.title}>
      <div className="grid grid-cols-1 gap-4">
        <Reply recipient={recipient} />
        {entries.length > 0 && <Timeline label={t.title} entries={pageHref ? entries.slice(0, NEWEST) : entries} />}
        {pageHref && entries.length > NEWEST && (
          <Link href={pageHref} className="link justify-self-start py-1 text-sm">
            {t.all}
          </Link>
        )}
      </div>
    </DrawerSection>
  );
}

/** In the drawer of any request. A candidate has no page, so their whole conversation is here. */
export function RequestConversation({ request }: { request: RequestOf }): ReactNode {
  const { id, firstName, lastName, email, isSpam } = request;
  const sender = { firstName, lastName, email };
  if (isSpam) return null;
  if (!('personId' in request)) return <Conversation recipient={{ ...sender, path: requestPath('application', id) }} />;
  const { personId } = request;
  if (!personId) return null;
  const recipient = { ...sender, path: personPath(personId), requestId: id };
  return <Conversation key={personId} recipient={recipient} pageHref={personHref(personId)} />;
}
