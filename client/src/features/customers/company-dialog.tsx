import { companyForm } from '@shared/forms/customers';
import { BILLING_FIELDS } from '@shared/rules/customers';
import type { CompanyView } from '@shared/schema';
import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api, newIdempotencyKey } from '@/lib/api';
import { formDrafts, useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { schemaResolver } from '@/lib/validation';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { BillingFields } from '@/ui/billing-fields';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { COMPANIES, companyPath } from './api';
import { CompanyNameField } from './company-picker';
import { useCustomerMessages } from './messages';

const FIELDS = [...BILLING_FIELDS, 'domain', 'referredBy'] as const;
type Values = Record<(typeof FIELDS)[number], string>;

/** The company as the form holds it, with `blank` for what is not known. */
function valuesOf<Blank>(company: CompanyView | undefined, blank: Blank): Record<keyof Values, string | Blank> {
  const known = company && { ...company, referredBy: company.referredBy?.name };
  const entries = FIELDS.map((field) => [field, known?.[field] ?? blank]);
  return Object.fromEntries(entries);
}

/** Edits a company, or adds one. */
export function CompanyDialog({ company, onClose }: { company?: CompanyView; onClose(): void }): ReactNode {
  const t = useCustomerMessages();
  const formId = useId();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const key = company ? companyPath(company.id) : COMPANIES;
  const stored = valuesOf(company, null);
  const form = useForm<Values>({
    defaultValues: valuesOf(company, ''),
    resolver: schemaResolver(companyForm, useLanguage()),
  });
  useFormDraft(key, form);
  const { errors } = form.formState;
  const field = (name: keyof Values) => ({ ...form.register(name), error: errors[name]?.message, autoComplete: 'off' });

  const save = useChange({
    send: (values: Values) =>
      company
        ? api(companyPath(company.id), { method: 'PUT', body: { ...values, expected: conflict.expected() } })
        : api(COMPANIES, { body: values, idempotencyKey }),
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess(): void {
      formDrafts.delete(key);
      onClose();
    },
  });
  const conflict: Conflict<typeof stored> = useConflict(key, stored, { isEdited: true, isSaving: save.isPending });
  // A draft that comes back keeps the values that it started from.
  const startEdit = useEffectEvent(() => void (formDrafts.has(key) || conflict.rebase(stored)));
  useLayoutEffect(() => startEdit(), []);
  const submit = form.handleSubmit((values) => save.mutate(values));

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={company ? t.editTitle : t.add}
      footer={
        <Button type="submit" form={formId} busy={save.isPending}>
          {t.save}
        </Button>
      }
    >
      <form id={formId} noValidate onSubmit={submit} className="grid grid-cols-1 gap-4">
        <BillingFields field={field} />
        <div className="mt-2 grid grid-cols-1 gap-4 border-t pt-5 sm:grid-cols-2">
          <TextField {...field('domain')} label={t.domain} inputMode="url" autoCapitalize="none" />
          <CompanyNameField
            {...field('referredBy')}
            label={t.referredBy}
            hint={t.referredByHint}
            typed={form.watch('referredBy')}
            exceptId={company?.id}
          />
        </div>
        {conflict.exists && (
          <ConflictNotice
            theirs={Object.values(stored).filter(Boolean).join(', ')}
            onKeepMine={() => {
              conflict.rebase(stored);
              void submit();
            }}
            onLoadTheirs={() => {
              conflict.rebase(stored);
              form.reset(valuesOf(company, ''));
            }}
          />
        )}
      </form>
    </Dialog>
  );
}
