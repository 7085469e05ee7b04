import type { Created } from '@shared/forms/api';
import { correctionForm } from '@shared/forms/people';
import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { personHref } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { ApiError, api } from '@/lib/api';
import { formDrafts, useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { toast } from '@/lib/toast';
import { schemaResolver } from '@/lib/validation';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { usePersonMessages } from './messages';
import { type Person, personPath } from './person';

type Values = Pick<Person, 'firstName' | 'lastName' | 'email'>;
/** `taken` says whose the address is. */
type Outcome = Created | { taken: string };

async function correct(id: string, body: Values & { expected: Values; merge?: true }): Promise<Outcome> {
  try {
    return await api(personPath(id), { method: 'PATCH', body });
  } catch (error) {
    if (error instanceof ApiError && error.status === 409 && error.fields.email) return { taken: error.fields.email };
    throw error;
  }
}

export function CorrectionDialog({ person, onClose }: { person: Person; onClose(): void }): ReactNode {
  const t = usePersonMessages().correction;
  const { fields } = useCommonMessages();
  const language = useLanguage();
  const [, navigate] = useLocation();
  const formId = useId();
  const [taken, setTaken] = useState<string | null>(null);
  const { id, firstName, lastName, email } = person;
  const stored = { firstName, lastName, email };
  const form = useForm<Values>({
    defaultValues: stored,
    resolver: schemaResolver(correctionForm, language),
  });
  useFormDraft(personPath(id), form);
  const { errors } = form.formState;
  const field = (name: keyof Values) => ({ ...form.register(name), error: errors[name]?.message, required: true });

  const options = {
    failure: t.failure,
    onSuccess(outcome: Outcome): void {
      if ('taken' in outcome) {
        setTaken(outcome.taken);
        return;
      }
      formDrafts.delete(personPath(id));
      toast({ title: outcome.id === id ? t.done : t.merged });
      onClose();
      navigate(personHref(outcome.id), { replace: true });
    },
  };
  const save = useChange({
    ...options,
    send: (values: Values) => correct(id, { ...values, expected: conflict.expected() }),
  });
  const merge = useChange({
    ...options,
    send: () => correct(id, { ...form.getValues(), expected: conflict.expected(), merge: true }),
    removes: personPath(id),
  });
  const isSaving = save.isPending || merge.isPending;
  const conflict: Conflict<Values> = useConflict(personPath(id), stored, { isEdited: true, isSaving });
  // A draft that comes back keeps the values that it started from. Without one, this opening starts a new edit.
  const startEdit = useEffectEvent(() => void (formDrafts.has(personPath(id)) || conflict.rebase(stored)));
  useLayoutEffect(() => startEdit(), []);
  const submit = form.handleSubmit((values) => save.mutate(values));
  const hasCall = person.appointments.some(({ status, endsAt }) => status === 'scheduled' && endsAt > person.now);
  const hasOpenOffer = person.offers.some(({ state }) => state === 'sent');
  const emailHint = [hasCall && t.reinvite, hasOpenOffer && t.relink].filter(Boolean).join(' ');

  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="narrow"
      title={t.title}
      description={t.lead}
      footer={
        <Button type="submit" form={formId} busy={save.isPending}>
          {t.save}
        </Button>
      }
    >
      <form id={formId} noValidate autoComplete="off" onSubmit={submit} className="grid gap-4">
        <TextField {...field('firstName')} label={fields.firstName} />
        <TextField {...field('lastName')} label={fields.lastName} />
        <TextField {...field('email')} label={fields.email} type="email" hint={emailHint} />
        {conflict.exists && (
          <ConflictNotice
            theirs={`${firstName} ${lastName}, ${email}`}
            onKeepMine={() => {
              conflict.rebase(stored);
              void submit();
            }}
            onLoadTheirs={() => {
              conflict.rebase(stored);
              form.reset(stored);
            }}
          />
        )}
      </form>
      <ConfirmDialog
        open={taken !== null}
        onOpenChange={() => setTaken(null)}
        title={t.mergeTitle}
        description={`${taken}. ${t.mergeText}`}
        confirmLabel={t.merge}
        busy={merge.isPending}
        onConfirm={() => merge.mutate()}
      />
    </Dialog>
  );
}
