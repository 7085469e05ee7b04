import { DEFAULT_INTERVIEW_MINUTES, INTERVIEW_MINUTES } from '@shared/rules/interviews';
import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { useInterviewMessages } from './messages';

/** Invites in the standard words, as for a second round. */
export function InviteForm({ applicationId }: { applicationId: string }): ReactNode {
  const t = useInterviewMessages();
  const [chosen, setChosen] = useState(DEFAULT_INTERVIEW_MINUTES);
  const minutes = INTERVIEW_MINUTES.find((length) => length === chosen) ?? DEFAULT_INTERVIEW_MINUTES;
  const invite = useChange({
    send: () => api(`/api/admin/job-applications/${applicationId}/interview`, { body: { minutes } }),
    success: () => ({ title: t.invite.done }),
    failure: t.failure,
  });
  return (
    <div className="flex flex-wrap items-end gap-2 *:grow">
      <SelectField label={t.invite.length} value={minutes} onChange={({ target }) => setChosen(Number(target.value))}>
        {INTERVIEW_MINUTES.map((length) => (
          <option key={length} value={length}>
            {t.minutes(length)}
          </option>
        ))}
      </SelectField>
      <Button variant="secondary" busy={invite.isPending} onClick={() => invite.mutate()}>
        {t.invite.action}
      </Button>
    </div>
  );
}
