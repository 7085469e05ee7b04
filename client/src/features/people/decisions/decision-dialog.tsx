import type { Decision } from '@shared/forms/decisions';
import type { MessageStatus } from '@shared/rules/mail';
import { fullName } from '@shared/rules/names';
import { useQuery } from '@tanstack/react-query';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { ADMIN_READ } from '@/lib/admin/query';
import { type RequestOf, useRequestWords } from '@/lib/admin/requests';
import { api } from '@/lib/api';
import { cx } from '@/lib/class-names';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ErrorState, LoadingState } from '@/ui/states';
import { DecisionNotes } from './decision-notes';
import { BookedInterviews, InterviewLength } from './interview-choices';
import { MessageEditor } from './message-editor';
import { MessagePreview } from './message-preview';
import { useDecisionMessages } from './messages';
import { useDecisionDraft } from './use-decision-draft';
import { useUndoOffer } from './use-undo-offer';

const PLAN_PATH = '/api/admin/job-applications/decision-plan';

type Props = {
  rows: RequestOf<'application'>[];
  status: MessageStatus;
  onClose(): void;
  busy: boolean;
  /** Makes the change, says so in a toast, and answers the ids that it left as they were. */
  decide(decision: Decision): Promise<string[]>;
};

/** The reason is written under its field, which is taller than a phone's screen. */
function showFirstError(within: HTMLElement | null): void {
  const field = within?.querySelector<HTMLElement>('[aria-invalid]');
  field?.focus({ preventScroll: true });
  field?.nextElementSibling?.scrollIntoView({ block: 'center' });
}

/** Decides on one application or many, with or without a message. Closing it changes nothing, and keeps the text. */
export function DecisionDialog({ rows, status, onClose, busy, decide }: Props): ReactNode {
  const t = useDecisionMessages();
  const statusName = useRequestWords('application').statuses[status] ?? status;
  const ids = rows.map(({ id }) => id);
  const query = useQuery({
    ...ADMIN_READ,
    queryKey: ['admin', PLAN_PATH, status, ids],
    queryFn: () => api(PLAN_PATH, { body: { status, ids } }),
    gcTime: 0,
  });
  const plan = query.data;
  const { recipients = [], interviews = [] } = plan ?? {};
  const single = rows.length === 1 ? rows[0] : undefined;
  const draftKey = `${PLAN_PATH}/${status}/${single?.id ?? 'many'}`;
  const draft = useDecisionDraft(draftKey, status, plan, Boolean(single));
  const offerUndo = useUndoOffer();
  const [cancels, setCancels] = useState(true);
  const [showsErrors, setShowsErrors] = useState(false);
  const [isPreviewing, setPreviewing] = useState(false);
  const content = useRef<HTMLDivElement>(null);

  async function submit(isWriting: boolean): Promise<void> {
    const cancelInterview = interviews.length > 0 ? cancels : undefined;
    // The caller has reported a failure, and the dialog stays as it is.
    const kept = await decide({ ...(isWriting && draft.fields), cancelInterview, undoable: true }).catch(() => null);
    if (!kept) return;
    const leaving = recipients.filter(({ id, isDemo }) => !isDemo && !kept.includes(id) && plan?.hasMailServer);
    const changed = rows.filter((row) => row.status !== status && !kept.includes(row.id));
    if (isWriting) offerUndo({ status, rows: changed, recipients: leaving.map(fullName), draftKey });
    onClose();
  }

  function advance(): void {
    if (Object.keys(draft.errors).length > 0) {
      setShowsErrors(true);
      setPreviewing(false);
      setTimeout(() => showFirstError(content.current));
    } else if (single || isPreviewing) void submit(true);
    else setPreviewing(true);
  }

  /** Each step's buttons lie where the last one's did, so the second half of a double click must not press them. */
  const once = (act: () => void) => (event: MouseEvent) => event.detail < 2 && act();

  const hasColumns = draft.languages.length > 1;
  const sendLabel = isPreviewing ? t.sendTo(recipients.length) : t.preview.open;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant={hasColumns ? 'wide' : 'regular'}
      title={single ? t.titleForOne(fullName(single)) : t.titleForMany(rows.length)}
      description={
        single
          ? `${t.becomes(statusName)} ${t.goesTo(single.email)} ${t.wroteIn[single.language]}`
          : t.become(statusName)
      }
      footer={
        <>
          <Button
            variant="secondary"
            className="max-sm:grow"
            busy={busy}
            onClick={once(() => (isPreviewing ? setPreviewing(false) : void submit(false)))}
          >
            {isPreviewing ? t.preview.back : t.without}
          </Button>
          <Button className="max-sm:grow" disabled={recipients.length === 0} busy={busy} onClick={once(advance)}>
            {single ? t.send : sendLabel}
          </Button>
        </>
      }
    >
      {query.isPending && <LoadingState />}
      {query.isLoadingError && <ErrorState error={query.error} onRetry={query.refetch} />}
      {plan && (
        <div ref={content} className="grid grid-cols-1 gap-5">
          <DecisionNotes rows={rows} status={status} plan={plan} />
          <BookedInterviews interviews={interviews} cancels={cancels} onChange={setCancels} />
          <div className="grid grid-cols-1 items-start *:col-start-1 *:row-start-1">
            {isPreviewing && <MessagePreview draft={draft} recipients={recipients} />}
            {/* It keeps its room, or the dialog would shrink from under a double click, which would then close it. */}
            <div className={cx('grid grid-cols-1 gap-5', isPreviewing && 'invisible max-sm:hidden')}>
              {status === 'interview' && recipients.length > 0 && <InterviewLength draft={draft} />}
              <div className={cx('grid grid-cols-1 gap-8 empty:hidden', hasColumns && 'md:grid-cols-2')}>
                {draft.languages.map((language) => (
                  <MessageEditor
                    key={language}
                    draft={draft}
                    language={language}
                    showsErrors={showsErrors}
                    readers={single ? undefined : recipients.filter((each) => each.language === language).length}
                  />
                ))}
              </div>
            </div>
          </div>
        </div>
      )}
    </Dialog>
  );
}
