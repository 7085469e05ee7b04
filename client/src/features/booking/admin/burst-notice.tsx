import type { BurstForm } from '@shared/forms/appointment';
import { fullName } from '@shared/rules/names';
import { type ReactNode, Suspense, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Checkbox } from '@/ui/toggle';
import { ALERTS_PATH, useCallAlerts } from './alerts';
import { useBookingAdminMessages } from './messages';

type Calls = NonNullable<ReturnType<typeof useCallAlerts>>['burst'];

function BurstDialog({ calls, onClose }: { calls: Calls; onClose(): void }): ReactNode {
  const t = useBookingAdminMessages().burst;
  const language = useLanguage();
  const ids = calls.map(({ id }) => id);
  const [genuine, setGenuine] = useState<string[]>([]);
  const spam = ids.filter((id) => !genuine.includes(id));
  const settle = useChange({
    send: (body: BurstForm) => api(`${ALERTS_PATH}/burst`, { body }),
    success: ({ released }) => ({ title: released > 0 ? t.released(released) : t.kept }),
    failure: t.failure,
    onSuccess: onClose,
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t.title}
      description={t.lead}
      footer={
        <>
          <Button variant="secondary" busy={settle.isPending} onClick={() => settle.mutate({ spam: [], genuine: ids })}>
            {t.allGenuine}
          </Button>
          <Button
            variant="danger"
            disabled={spam.length === 0}
            busy={settle.isPending}
            onClick={() => settle.mutate({ spam, genuine })}
          >
            {t.release(spam.length)}
          </Button>
        </>
      }
    >
      {calls.map((call) => (
        <Checkbox
          key={call.id}
          className="wrap-anywhere not-first:mt-2"
          label={[fullName(call), call.company].filter(Boolean).join(', ')}
          hint={`${formatDate(call.appointmentDate, language, 'dateTime')} · ${call.email}`}
          checked={spam.includes(call.id)}
          onChange={({ target }) =>
            setGenuine(target.checked ? genuine.filter((id) => id !== call.id) : [...genuine, call.id])
          }
        />
      ))}
    </Dialog>
  );
}

/** Points out a burst of bookings, and frees the slots of the false ones in one step. */
export function BurstNotice(): ReactNode {
  const t = useBookingAdminMessages().burst;
  const calls = useCallAlerts()?.burst ?? [];
  // The dialog keeps the calls that it opened with, so that one which arrives meanwhile isn't released unseen.
  const [reviewed, setReviewed] = useState<Calls>();
  return (
    <>
      {calls.length > 0 && (
        <div className="mb-4 flex flex-wrap items-center justify-between gap-3 rounded-panel border border-warning px-4 py-3">
          <p className="text-sm">{t.notice(calls.length)}</p>
          <Button variant="secondary" size="sm" aria-haspopup="dialog" onClick={() => setReviewed(calls)}>
            {t.review}
          </Button>
        </div>
      )}
      <Suspense>{reviewed && <BurstDialog calls={reviewed} onClose={() => setReviewed(undefined)} />}</Suspense>
    </>
  );
}
