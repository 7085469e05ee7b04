import type { Json } from '@shared/forms/api';
import type { Language } from '@shared/rules/language';
import { MAX_LENGTH } from '@shared/rules/limits';
import { WEBHOOK_EVENTS, WEBHOOK_FORMATS, type WebhookEvent, type WebhookFormat } from '@shared/rules/webhooks';
import type { Webhook } from '@shared/schema';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { ApiError, api, newIdempotencyKey } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import { Checkbox } from '@/ui/toggle';
import { useWebhookMessages } from './messages';

type Values = { url: string; name: string; format: WebhookFormat; language: Language; events: WebhookEvent[] };

type Props = {
  /** Without one, the form adds a webhook. */
  webhook?: Json<Webhook>;
  /** The secret is that of a new webhook whose receiver can verify signatures. */
  onClose(secret?: string): void;
};

function formatFor(url: string): WebhookFormat | undefined {
  if (/^\s*https:\/\/hooks\.slack\.com\/services\//.test(url)) return 'slack';
  if (/^\s*https:\/\/[^/]+\.(api\.powerplatform|logic\.azure)\.com[:/]/.test(url)) return 'teams';
}

function valuesOf(webhook: Props['webhook'], language: Language): Values {
  if (!webhook) return { url: '', name: '', format: 'standard', language, events: [...WEBHOOK_EVENTS] };
  // An unnamed webhook goes by its host, and follows it to a new address.
  return { ...webhook, url: '', name: webhook.name === webhook.host ? '' : webhook.name };
}

export function WebhookForm({ webhook, onClose }: Props): ReactNode {
  const { form: t, formats, events: eventNames } = useWebhookMessages();
  const common = useCommonMessages();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [initial] = useState(valuesOf(webhook, useLanguage()));
  const [values, setValues] = useState(initial);
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const { url, name, format, language, events } = values;
  const set = (changes: Partial<Values>): void => setValues({ ...values, ...changes });
  const lacksUrl = !webhook && !url.trim();

  const save = useChange({
    // The secret goes straight to the screen: as the mutation's answer, it would stay in the query client's cache.
    async send() {
      if (!webhook) {
        const { secret } = await api('/api/admin/webhooks', { body: values, idempotencyKey });
        return onClose(format === 'standard' ? secret : undefined);
      }
      // Only what was edited, so that a stale tab undoes nobody's change.
      const edited = Object.entries({ ...values, url: url.trim() }).filter(
        ([key, value]) => value !== initial[key as keyof Values],
      );
      await api(`/api/admin/webhooks/${webhook.id}`, { method: 'PATCH', body: Object.fromEntries(edited) });
      onClose();
    },
    success: () => ({ title: webhook ? t.saved : t.created }),
    failure: t.failed,
  });
  const refusedUrl = save.error instanceof ApiError ? save.error.fields.url : undefined;

  function submit(event: FormEvent): void {
    event.preventDefault();
    setWasSubmitted(true);
    if (!lacksUrl && events.length > 0) save.mutate();
  }

  return (
    <form noValidate onSubmit={submit} className="grid max-w-xl grid-cols-1 gap-4 sm:grid-cols-2">
      <TextField
        className="sm:col-span-2"
        label={webhook ? t.newUrl : t.url}
        hint={webhook ? t.keepUrl(webhook.host) : t.urlHints[format]}
        error={wasSubmitted && lacksUrl ? t.urlMissing : refusedUrl}
        type="url"
        placeholder="https://"
        autoComplete="off"
        autoFocus
        value={url}
        onChange={({ target }) => {
          if (refusedUrl) save.reset();
          set({ url: target.value, format: formatFor(target.value) ?? format });
        }}
      />
      <TextField
        className="sm:col-span-2"
        label={t.name}
        optional
        autoComplete="off"
        maxLength={MAX_LENGTH.name}
        value={name}
        onChange={({ target }) => set({ name: target.value })}
      />
      <SelectField
        label={t.format}
        value={format}
        onChange={({ target }) => set({ format: target.value as WebhookFormat })}
      >
        {WEBHOOK_FORMATS.map((each) => (
          <option key={each} value={each}>
            {formats[each]}
          </option>
        ))}
      </SelectField>
      {format !== 'standard' && (
        <SelectField
          label={t.language}
          value={language}
          onChange={({ target }) => set({ language: target.value as Language })}
        >
          <option value="it">Italiano</option>
          <option value="en">English</option>
        </SelectField>
      )}
      <fieldset className="grid grid-cols-1 gap-x-4 sm:col-span-2 sm:grid-cols-2">
        <legend className="text-sm font-medium">{t.events}</legend>
        {WEBHOOK_EVENTS.map((event) => (
          <Checkbox
            key={event}
            label={eventNames[event]}
            checked={events.includes(event)}
            onChange={({ target }) =>
              set({ events: target.checked ? [...events, event] : events.filter((each) => each !== event) })
            }
          />
        ))}
        {events.length === 0 && (
          <p role="alert" className="text-sm text-danger sm:col-span-2">
            {t.eventsMissing}
          </p>
        )}
      </fieldset>
      <p className="text-sm text-muted sm:col-span-2">{t.sends[format === 'standard' ? 'program' : 'chat']}</p>
      <div className="flex gap-3 sm:col-span-2">
        <Button type="submit" busy={save.isPending}>
          {webhook ? t.save : t.create}
        </Button>
        <Button variant="ghost" onClick={() => onClose()}>
          {common.cancel}
        </Button>
      </div>
    </form>
  );
}
