import { privacySubjectForm } from '@shared/forms/privacy';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useSearchParams } from 'wouter';
import { adminQuery } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { useTranslatedErrors } from '@/lib/use-translated-errors';
import { schemaResolver } from '@/lib/validation';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { ErrorState } from '@/ui/states';
import { HeldData } from './held-data';
import { Log } from './log';
import { usePrivacyDeskMessages } from './messages';
import { RequestDrawer } from './request-drawer';

/** The address is kept out of the URL, and so out of the browser's history. A person's page links here by their id. */
export function PrivacyDesk(): ReactNode {
  const t = usePrivacyDeskMessages();
  const params = useListParams();
  const [email, setEmail] = useState('');
  const form = useForm({
    defaultValues: { email: '' },
    resolver: schemaResolver<{ email: string }>(privacySubjectForm, useLanguage()),
  });
  // Each search starts afresh, even of the address that is on screen.
  const [searches, setSearches] = useState(0);
  useTranslatedErrors(form);
  const { reset } = form;
  const show = useCallback(
    (address: string) => {
      reset({ email: address });
      setEmail(address.trim().toLowerCase());
      setSearches((count) => count + 1);
    },
    [reset],
  );

  const personId = useSearchParams()[0].get('personId') ?? '';
  const personPath = `/api/admin/people/${encodeURIComponent(personId)}` as const;
  const person = useQuery({ ...adminQuery(personPath), enabled: personId !== '' });
  const personEmail = person.isFetchedAfterMount ? person.data?.email : undefined;
  useEffect(() => {
    if (personEmail) show(personEmail);
  }, [personEmail, show]);

  return (
    <div className="grid grid-cols-1 gap-10">
      <section className="grid grid-cols-1 gap-4">
        <div>
          <h2 className="text-base font-semibold">{t.title}</h2>
          <p className="text-sm text-muted">{t.intro}</p>
        </div>
        <form
          noValidate
          className="flex max-w-xl items-start gap-2"
          onSubmit={form.handleSubmit((values) => {
            show(values.email);
            params.set({ personId: '' });
          })}
        >
          <TextField
            label={t.address}
            hideLabel
            placeholder={t.address}
            type="email"
            autoComplete="off"
            className="grow"
            error={form.formState.errors.email?.message}
            {...form.register('email')}
          />
          <Button type="submit" variant="secondary" className="shrink-0">
            {t.find}
          </Button>
        </form>
        {person.error && !email && <ErrorState error={person.error} />}
        {email && (
          <HeldData
            key={searches}
            email={email}
            onShow={show}
            onErased={({ id }) => {
              show('');
              params.set({ id, personId: '' });
            }}
          />
        )}
      </section>
      <Log status="open" />
      <Log status="done" />
      <RequestDrawer
        onShow={(address) => {
          show(address);
          params.set({ id: '', personId: '' });
          scrollTo(0, 0);
        }}
      />
    </div>
  );
}
