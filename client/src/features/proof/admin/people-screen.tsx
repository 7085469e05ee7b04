import { siteProfileForm } from '@shared/forms/proof';
import { inLanguage } from '@shared/rules/language';
import { PROOF_SERVICES } from '@shared/rules/proof';
import { SERVICE_NAMES } from '@shared/rules/services';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { FormWithFields } from '@/lib/admin/form-fields';
import { adminQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { TextPair } from '@/ui/admin/text-pair';
import { Badge } from '@/ui/badge';
import { TextAreaField, TextField } from '@/ui/field';
import { Portrait } from '@/ui/portrait';
import { Checkbox } from '@/ui/toggle';
import { NO_TEXT } from './editing';
import { ItemList } from './item-list';
import { ItemPicture } from './item-picture';
import { useProofMessages } from './messages';

const BLANK = {
  name: '',
  pictureId: null,
  role: NO_TEXT,
  bio: NO_TEXT,
  certifications: [],
  services: [],
  isBookingFace: false,
};
/** A list's thumbnail is square whatever the picture, and its row names the person. */
const THUMBNAIL = { width: 160, height: 160, alt: '' };

function Fields({ form }: { form: FormWithFields }): ReactNode {
  const t = useProofMessages().people;
  const language = useLanguage();
  const { field } = form;
  const { field: lines, fieldState } = useController({ control: form.control, name: 'certifications' });
  return (
    <>
      <TextField label={t.name} {...field('name')} className="col-span-full" />
      <ItemPicture form={form} {...t.picture} />
      <TextPair field={field} path="role" label={t.role} />
      <TextPair field={field} path="bio" {...t.bio} optional isLong />
      <TextAreaField
        {...t.certifications}
        {...lines}
        value={lines.value.join('\n')}
        onChange={({ target }) => lines.onChange(target.value.split('\n'))}
        error={[fieldState.error].flat().find(Boolean)?.message}
        optional
      />
      <fieldset>
        <legend className="text-sm font-medium">{t.services}</legend>
        {PROOF_SERVICES.map((service) => (
          <Checkbox key={service} label={SERVICE_NAMES[service][language]} value={service} {...field('services')} />
        ))}
      </fieldset>
      <Checkbox label={t.face.label} hint={t.face.hint} {...field('isBookingFace')} className="col-span-full" />
    </>
  );
}

export function PeopleScreen(): ReactNode {
  const t = useProofMessages().people;
  const language = useLanguage();
  return (
    <ItemList
      list="profiles"
      read={useQuery(adminQuery('/api/admin/profiles'))}
      schema={siteProfileForm}
      blank={BLANK}
      words={t}
      fields={(form) => <Fields form={form} />}
      summary={({ name, pictureId, role, services, isBookingFace }) => (
        <>
          <Portrait
            name={name}
            picture={pictureId ? { id: pictureId, ...THUMBNAIL } : null}
            sizes="56px"
            className="w-14"
          />
          <div className="min-w-0">
            <p className="flex flex-wrap items-center gap-x-3 font-semibold">
              {name}
              {isBookingFace && <Badge tone="info">{t.face.badge}</Badge>}
            </p>
            <p className="text-sm text-muted">
              {[inLanguage(role, language), ...services.map((service) => SERVICE_NAMES[service][language])].join(' · ')}
            </p>
          </div>
        </>
      )}
    />
  );
}
