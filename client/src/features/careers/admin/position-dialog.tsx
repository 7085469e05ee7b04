import { positionForm } from '@shared/forms/position';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { type FieldErrors, useForm } from 'react-hook-form';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { ApiError, api, newIdempotencyKey } from '@/lib/api';
import { formDrafts, useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { toast } from '@/lib/toast';
import { useTranslatedErrors } from '@/lib/use-translated-errors';
import { schemaResolver } from '@/lib/validation';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { type AdminPosition, POSITIONS_PATH, usePositionChange } from './api';
import { useCareerAdminMessages } from './messages';
import { PositionFields } from './position-fields';
import { useStoredToast } from './position-state';
import type { PositionBody } from './position-values';
import { bodyOf, editedFields, isIncomplete, type PositionValues, type TextName, valuesOf } from './position-values';

type Props = { open: boolean; onOpenChange(open: boolean): void; position?: AdminPosition };

/** Creates a position, or edits the given one. Closing it keeps what was typed. */
export function PositionDialog({ open, onOpenChange, position }: Props): ReactNode {
  const t = useCareerAdminMessages();
  const common = useCommonMessages();
  const storedToast = useStoredToast();
  const formId = useId();
  const [idempotencyKey, setIdempotencyKey] = useState(newIdempotencyKey);
  const form = useForm<PositionValues>({
    defaultValues: valuesOf(position),
    resolver: schemaResolver(positionForm, useLanguage()),
  });
  const path = position && (`${POSITIONS_PATH}/${position.id}` as const);
  const draftKey = path ?? POSITIONS_PATH;
  useFormDraft(draftKey, form);
  useTranslatedErrors(form);

  const save = usePositionChange({
    send: (body: PositionBody) =>
      path
        ? api(path, { method: 'PUT', body: { ...body, expected: conflict.expected() } })
        : api(POSITIONS_PATH, { body, idempotencyKey }),
    updates: path,
    success: (stored) => storedToast(stored, position ? t.positions.saved : t.positions.created),
    failure: position ? t.positions.saveFailure : t.positions.createFailure,
    onSuccess(saved): void {
      formDrafts.delete(draftKey);
      onOpenChange(false);
      form.reset(valuesOf(position && (saved as AdminPosition)));
      setIdempotencyKey(newIdempotencyKey());
    },
  });

  const stored = editedFields(position);
  const progress = { isEdited: form.formState.isDirty || formDrafts.has(draftKey), isSaving: save.isPending };
  const conflict: Conflict<typeof stored> = useConflict(draftKey, stored, progress);

  // An untouched form shows what is saved, however that came to change.
  const saved = JSON.stringify(valuesOf(position));
  useEffect(() => {
    if (!progress.isEdited) form.reset(JSON.parse(saved));
  }, [form, saved, progress.isEdited]);

  function showRefusal(error: Error): void {
    const fields = error instanceof ApiError ? Object.entries(error.fields) : [];
    for (const [name, message] of fields) form.setError(name as TextName, { message }, { shouldFocus: true });
  }

  function reportInvalid(errors: FieldErrors<PositionValues>): void {
    const description = isIncomplete(form.getValues()) ? t.form.incomplete : Object.values(errors)[0]?.message;
    toast({ variant: 'destructive', title: common.error, description });
  }

  const submit = form.handleSubmit((values) => save.mutate(bodyOf(values), { onError: showRefusal }), reportInvalid);

  return (
    <Dialog
      open={open}
      onOpenChange={onOpenChange}
      title={position ? t.form.editTitle : t.positions.create}
      footer={
        conflict.exists ? (
          <ConflictNotice
            className="grow"
            onKeepMine={() => {
              conflict.rebase(stored);
              void submit();
            }}
            onLoadTheirs={() => form.reset(valuesOf(position))}
          />
        ) : (
          <Button type="submit" form={formId} busy={save.isPending} className="max-sm:grow">
            {position ? t.form.save : t.form.create}
          </Button>
        )
      }
    >
      <form id={formId} noValidate onSubmit={submit}>
        <PositionFields form={form} />
      </form>
    </Dialog>
  );
}
