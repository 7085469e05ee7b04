import { LANGUAGES } from '@shared/rules/language';
import { MAX_LENGTH } from '@shared/rules/limits';
import { OFFER_WORDS } from '@shared/rules/offer-words';
import { SERVICE_NAMES, SERVICES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { SelectField, TextAreaField, TextField } from '@/ui/field';
import type { AdminOffer } from './api';
import { Attachments } from './attachments';
import { LineFields } from './line-fields';
import { useOfferAdminMessages } from './messages';
import { TemplateButtons } from './template-buttons';
import type { DraftForm } from './use-draft-form';

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <h3 className="col-span-full border-b pb-2 text-base font-semibold">{title}</h3>
      {children}
    </section>
  );
}

export function DraftFields({ offer, draft }: { offer: AdminOffer; draft: DraftForm }): ReactNode {
  const { fields: t, languages } = useOfferAdminMessages();
  const common = useCommonMessages().fields;
  const ownLanguage = useLanguage();
  const words = OFFER_WORDS[ownLanguage];
  const { field } = draft;
  return (
    <>
      <Group title={words.customer}>
        <TextField label={common.firstName} {...field('firstName')} />
        <TextField label={common.lastName} {...field('lastName')} />
        <TextField label={common.email} type="email" {...field('email')} />
        <TextField label={common.company} optional {...field('company')} />
        <TextField label={t.address} optional {...field('address')} />
        <TextField label={words.taxId} optional {...field('taxId')} />
      </Group>
      <Group title={t.lines}>
        {draft.values.lines.length === 0 && <TemplateButtons id={offer.id} prepare={draft.save} />}
        <TextField label={t.title} className="col-span-full" maxLength={MAX_LENGTH.title} {...field('title')} />
        <TextAreaField
          label={t.introduction}
          optional
          rows={offer.introduction ? 7 : 3}
          className="col-span-full"
          {...field('introduction')}
        />
        <LineFields draft={draft} offerLanguage={draft.values.language} />
      </Group>
      <Group title={t.conditions}>
        <TextField label={words.validUntil} type="date" {...field('validUntil')} />
        <TextField label={t.vat} inputMode="decimal" {...field('vatPercent')} />
        <SelectField label={t.language} {...field('language')}>
          {LANGUAGES.map((language) => (
            <option key={language} value={language}>
              {languages[language]}
            </option>
          ))}
        </SelectField>
        <SelectField label={t.service} {...field('service')}>
          {SERVICES.map((service) => (
            <option key={service} value={service}>
              {service === 'generale' ? t.otherService : SERVICE_NAMES[service][ownLanguage]}
            </option>
          ))}
        </SelectField>
        <TextAreaField
          label={words.payment}
          hint={t.paymentHint}
          placeholder={offer.paymentTerms ? undefined : offer.conditions.paymentTerms}
          rows={3}
          className="col-span-full"
          {...field('paymentTerms')}
        />
        <TextAreaField label={t.serviceTerms} optional rows={5} className="col-span-full" {...field('serviceTerms')} />
      </Group>
      <Group title={t.mail}>
        <TextAreaField
          label={t.coverMessage}
          hint={t.coverHint}
          optional
          rows={3}
          className="col-span-full"
          {...field('coverMessage')}
        />
        <Attachments offer={offer} prepare={draft.save} />
      </Group>
    </>
  );
}
