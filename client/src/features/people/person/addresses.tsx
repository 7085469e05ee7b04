import { addressForm } from '@shared/forms/people';
import { type ReactNode, useId, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useChange } from '@/lib/admin/use-change';
import { ApiError, api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { toast } from '@/lib/toast';
import { schemaResolver } from '@/lib/validation';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { EmailLink } from '@/ui/admin/contact-links';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { usePersonMessages } from './messages';
import { type Person, personPath } from './person';

type Values = { email: string };

/** Answers why the address was refused, if it was. */
async function addAddress(personId: string, body: Values): Promise<string | null> {
  try {
    await api(`${personPath(personId)}/addresses`, { method: 'POST', body });
    return null;
  } catch (error) {
    if (error instanceof ApiError && error.fields.email) return error.fields.email;
    throw error;
  }
}

function AddressDialog({ personId, onClose }: { personId: string; onClose(): void }): ReactNode {
  const t = usePersonMessages().addresses;
  const { fields } = useCommonMessages();
  const formId = useId();
  const form = useForm<Values>({ defaultValues: { email: '' }, resolver: schemaResolver(addressForm, useLanguage()) });
  const add = useChange({
    send: (values: Values) => addAddress(personId, values),
    failure: t.failure,
    onSuccess(refusal): void {
      if (refusal) {
        form.setError('email', { message: refusal }, { shouldFocus: true });
        return;
      }
      toast({ title: t.added });
      onClose();
    },
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="narrow"
      title={t.open}
      description={t.lead}
      footer={
        <Button type="submit" form={formId} busy={add.isPending}>
          {t.add}
        </Button>
      }
    >
      <form id={formId} noValidate autoComplete="off" onSubmit={form.handleSubmit((values) => add.mutate(values))}>
        <TextField
          {...form.register('email')}
          label={fields.email}
          type="email"
          required
          error={form.formState.errors.email?.message}
        />
      </form>
    </Dialog>
  );
}

/** Their address, and the others that they write from. */
export function Addresses({ person }: { person: Person }): ReactNode {
  const t = usePersonMessages().addresses;
  const [isAdding, setAdding] = useState(false);
  const [toRemove, setToRemove] = useState<string | null>(null);
  const remove = useChange({
    send: (email: string) => api(`${personPath(person.id)}/addresses/remove`, { method: 'POST', body: { email } }),
    success: () => ({ title: t.removed }),
    failure: t.failure,
    onSuccess: () => setToRemove(null),
  });
  return (
    <>
      <EmailLink email={person.email} />
      {person.otherEmails.map((email) => (
        <p key={email} className="mt-2 flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="wrap-anywhere min-w-0">
            <EmailLink email={email} />
          </span>
          <button
            type="button"
            className="link shrink-0 py-1 text-muted"
            aria-haspopup="dialog"
            aria-label={t.removeLabel(email)}
            onClick={() => setToRemove(email)}
          >
            {t.remove}
          </button>
        </p>
      ))}
      <button
        type="button"
        className="link mt-1 block py-1 text-left text-muted"
        aria-haspopup="dialog"
        onClick={() => setAdding(true)}
      >
        {t.open}
      </button>
      {isAdding && <AddressDialog personId={person.id} onClose={() => setAdding(false)} />}
      {toRemove && (
        <ConfirmDialog
          open
          onOpenChange={() => setToRemove(null)}
          title={t.confirm(toRemove)}
          description={t.confirmText}
          confirmLabel={t.remove}
          busy={remove.isPending}
          onConfirm={() => remove.mutate(toRemove)}
        />
      )}
    </>
  );
}
