import type { Area } from '@shared/rules/roles';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { useAssignees, useAuthorName, useHasTeam } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import { adminQuery } from '@/lib/admin/query';
import type { RequestPath } from '@/lib/admin/requests';
import { useMember } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '../button';
import { SelectField } from '../field';
import { ErrorState } from '../states';

type Props = { of: RequestPath | `/api/admin/people/${string}`; area: Area };

/** A choice waits for its button, since arrow keys choose each name on the way and every one would be told. */
function Field({ of, area }: Props): ReactNode {
  const t = useAdminMessages().assignment;
  const path = `${of}/assignee` as const;
  const [me, assignees, nameOf] = [useMember(), useAssignees(area), useAuthorName()];
  const { data, error, refetch } = useQuery(adminQuery(path));
  const stored = data?.assigneeId ?? '';
  const [choice, setChoice] = useState({ stored, id: stored });
  if (choice.stored !== stored) setChoice({ stored, id: stored });
  const select = useRef<HTMLSelectElement>(null);

  const change = useChange({
    send: (id: string) => api(path, { method: 'PUT', body: { assigneeId: id || null, expected: data } }),
    updates: path,
    success: ({ assigneeId }) => ({ title: assigneeId ? t.set(nameOf(assigneeId) ?? '') : t.cleared }),
    failure: t.failure,
    // The button may go, and would take the focus with it.
    onSuccess: () => select.current?.focus({ preventScroll: true }),
  });
  if (error && !data) return <ErrorState error={error} onRetry={refetch} />;

  const isChosen = choice.id !== stored;
  return (
    <div>
      <div className="flex items-end gap-2">
        <SelectField
          ref={select}
          label={t.label}
          className="min-w-0 grow"
          disabled={!data}
          value={choice.id}
          onChange={({ target }) => setChoice({ stored, id: target.value })}
        >
          <option value="">{data ? t.nobody : ''}</option>
          {assignees.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        {data && me && (isChosen || stored !== me.id) && (
          <Button
            variant={isChosen ? 'primary' : 'secondary'}
            size="sm"
            className="min-h-11! shrink-0"
            busy={change.isPending}
            // A double click on "Save" must not land on "Assign to me", which takes its place.
            onClick={({ detail }) => detail < 2 && change.mutate(isChosen ? choice.id : me.id)}
          >
            {isChosen ? t.save : t.toMe}
          </Button>
        )}
      </div>
      {area === 'sales' && <p className="mt-1.5 text-sm text-muted">{t.wholePerson}</p>}
    </div>
  );
}

/** Says whose a person or a request is, and changes that. */
export function AssigneeField(props: Props): ReactNode {
  return useHasTeam() && <Field {...props} />;
}
