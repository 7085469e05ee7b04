import { newDealForm } from '@shared/forms/deals';
import type { Service } from '@shared/rules/services';
import { type ReactNode, useId, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { useChange } from '@/lib/admin/use-change';
import { OPENS_DRAWER, useListParams } from '@/lib/admin/use-list-params';
import { api } from '@/lib/api';
import { formDrafts, useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { schemaResolver } from '@/lib/validation';
import { Button, type ButtonProps } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { SelectField, TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { DEALS_PATH, DEALS_SCREEN } from './api';
import { ServiceOptions } from './filters';
import { useDealMessages } from './messages';
import { type KnownPerson, PersonLine, PersonPicker } from './person-picker';

type Values = Partial<Record<'personId' | 'firstName' | 'lastName' | 'email' | 'company', string>> & {
  service: Service;
};

/** Asks only who and what: the rest is in the drawer, which opens next. */
function NewDealDialog({ personId, onClose }: { personId?: string; onClose(): void }): ReactNode {
  const t = useDealMessages().create;
  const { fields } = useCommonMessages();
  const [, navigate] = useLocation();
  const { hrefOf } = useListParams();
  const formId = useId();
  const [picked, setPicked] = useState<KnownPerson | null>(null);
  const form = useForm<Values>({
    defaultValues: { service: 'soc', personId },
    resolver: schemaResolver(newDealForm, useLanguage()),
  });
  useFormDraft(personId ? undefined : DEALS_PATH, form, 'personId');
  const field = (name: keyof Values) => ({ ...form.register(name), error: form.formState.errors[name]?.message });

  const create = useChange({
    send: (body: Values) => api(DEALS_PATH, { body }),
    success: () => ({ title: t.done }),
    failure: t.failure,
    onSuccess({ id }): void {
      formDrafts.delete(DEALS_PATH);
      navigate(personId ? `${DEALS_SCREEN}?id=${id}` : hrefOf(id), { state: OPENS_DRAWER });
    },
  });

  function pick(person: KnownPerson | null): void {
    setPicked(person);
    form.reset(
      { service: form.getValues('service'), personId: person?.id, company: person?.company ?? '' },
      { keepFieldsRef: true },
    );
    form.setFocus('service');
  }

  const isNewPerson = !personId && !picked;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant={personId ? 'narrow' : 'regular'}
      title={t.open}
      description={!personId && t.lead}
      footer={
        <Button type="submit" form={formId} busy={create.isPending}>
          {t.submit}
        </Button>
      }
    >
      {isNewPerson && <PersonPicker onPick={pick} />}
      {picked && (
        <div className="mb-5 flex items-center justify-between gap-3 border-b pb-5">
          <PersonLine person={picked} />
          <Button variant="secondary" size="sm" className="shrink-0" onClick={() => pick(null)}>
            {t.change}
          </Button>
        </div>
      )}
      <form
        id={formId}
        noValidate
        autoComplete="off"
        onSubmit={form.handleSubmit((values) => create.isPending || create.mutate(values))}
        className="grid gap-4 sm:grid-cols-2"
      >
        {isNewPerson && (
          <>
            <TextField {...field('firstName')} label={fields.firstName} required />
            <TextField {...field('lastName')} label={fields.lastName} required />
            <TextField {...field('email')} label={fields.email} type="email" required className="col-span-full" />
          </>
        )}
        {!personId && <TextField {...field('company')} label={fields.company} optional />}
        <SelectField {...field('service')} label={fields.service} className={personId && 'col-span-full'}>
          <ServiceOptions />
        </SelectField>
      </form>
    </Dialog>
  );
}

export function NewDealButton({ personId, ...look }: ButtonProps & { personId?: string }): ReactNode {
  const t = useDealMessages().create;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" {...look} onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {t.open}
      </Button>
      {isOpen && <NewDealDialog personId={personId} onClose={() => setOpen(false)} />}
    </>
  );
}
