import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { type FieldValues, useForm } from 'react-hook-form';
import { withFields } from '@/lib/admin/form-fields';
import { forgetProof } from '@/lib/admin/proof';
import { asTyped } from '@/lib/admin/settings';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api, newIdempotencyKey } from '@/lib/api';
import { formDrafts, useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { schemaResolver } from '@/lib/validation';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { Editing, Item } from './editing';
import { useProofMessages } from './messages';

type Props = { editing: Editing; item?: Item; isGone: boolean; onClose(): void };

/**
 * Adds an item, or edits the given one. Closing it keeps what was typed, and "Annulla" drops it. An item that is deleted
 * elsewhere meanwhile can be added again.
 */
export function ItemDialog({
  editing: { list, schema, blank, words, fields },
  item,
  isGone,
  onClose,
}: Props): ReactNode {
  const t = useProofMessages().list;
  const common = useCommonMessages();
  const client = useQueryClient();
  const formId = useId();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { id, ...stored } = item ?? blank;
  const values = asTyped(stored) as FieldValues;
  const draftKey = `/api/admin/${list}/${id ?? 'new'}`;
  const form = useForm({ defaultValues: values, resolver: schemaResolver<FieldValues>(schema, useLanguage()) });
  useFormDraft(draftKey, form);

  function finish(): void {
    formDrafts.delete(draftKey);
    onClose();
  }

  const save = useChange({
    send: (body: Item): Promise<unknown> =>
      item && !isGone
        ? api(`/api/admin/${list}/${item.id}`, { method: 'PUT', body: { ...body, expected: conflict.expected() } })
        : api(`/api/admin/${list}`, { body, idempotencyKey }),
    success: () => t.saved,
    failure: t.saveFailure,
    onSuccess(): void {
      forgetProof(client);
      finish();
    },
  });
  const isEdited = form.formState.isDirty || formDrafts.has(draftKey);
  const conflict: Conflict<object> = useConflict(draftKey, stored, { isEdited, isSaving: save.isPending });

  // An untouched form shows what is saved, however that came to change.
  const saved = JSON.stringify(values);
  useEffect(() => {
    if (!isEdited) form.reset(JSON.parse(saved));
  }, [form, saved, isEdited]);

  const submit = form.handleSubmit((typed) => save.mutate(typed as Item));

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={item?.name ?? words.add}
      footer={
        conflict.exists && !isGone ? (
          <ConflictNotice
            className="grow"
            onKeepMine={() => {
              conflict.rebase(stored);
              void submit();
            }}
            onLoadTheirs={() => form.reset(values)}
          />
        ) : (
          <>
            {isGone && (
              <p role="alert" className="w-full text-sm text-warning">
                {t.gone}
              </p>
            )}
            <Button variant="ghost" onClick={finish}>
              {common.cancel}
            </Button>
            <Button type="submit" form={formId} busy={save.isPending}>
              {item && !isGone ? t.save : t.publish}
            </Button>
          </>
        )
      }
    >
      <form id={formId} noValidate onSubmit={submit} className="grid grid-cols-1 gap-x-6 gap-y-5 sm:grid-cols-2">
        {fields(withFields(form))}
      </form>
    </Dialog>
  );
}
