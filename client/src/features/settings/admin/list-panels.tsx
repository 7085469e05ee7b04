import { MAX_MILESTONES } from '@shared/forms/settings';
import { MAX_LIST_ROWS } from '@shared/rules/limits';
import type { ReactNode } from 'react';
import type { SectionForm } from '@/lib/admin/use-section-form';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextAreaField, TextField } from '@/ui/field';
import { useSettingsMessages } from './messages';
import { Rows } from './rows';

const NO_TEXT = { it: '', en: '' };

type PairProps = { form: SectionForm; path: string; label: string; isLong?: boolean };

/** One text in Italian and, beside it, in English. */
function TextPair({ form, path, label, isLong }: PairProps): ReactNode {
  const t = useSettingsMessages().rows;
  return [
    { label, ...form.field(`${path}.it`), lang: 'it' },
    { label: t.inEnglish(label), ...form.field(`${path}.en`), lang: 'en', optional: true },
  ].map((props) =>
    isLong ? <TextAreaField key={props.name} rows={3} {...props} /> : <TextField key={props.name} {...props} />,
  );
}

export function CertificationsPanel(): ReactNode {
  const t = useSettingsMessages().certifications;
  const blank = { name: '', issuer: '', description: NO_TEXT, level: NO_TEXT, category: NO_TEXT };
  return (
    <SettingsForm section="certifications" description={t.description}>
      {(form) => (
        <Rows form={form} words={t} blank={blank} max={MAX_LIST_ROWS} isOrdered>
          {(path) => (
            <>
              <TextField label={t.name} {...form.field(`${path}.name`)} />
              <TextField label={t.issuer} {...form.field(`${path}.issuer`)} />
              <TextPair form={form} path={`${path}.description`} label={t.text} isLong />
              <TextPair form={form} path={`${path}.level`} label={t.level} />
              <TextPair form={form} path={`${path}.category`} label={t.category} />
            </>
          )}
        </Rows>
      )}
    </SettingsForm>
  );
}

export function MilestonesPanel(): ReactNode {
  const t = useSettingsMessages().milestones;
  return (
    <SettingsForm section="milestones" description={t.description}>
      {(form) => (
        <Rows form={form} words={t} blank={{ year: '', title: NO_TEXT, description: NO_TEXT }} max={MAX_MILESTONES}>
          {(path) => (
            <>
              <TextField
                label={t.year}
                {...form.field(`${path}.year`)}
                inputMode="numeric"
                className="col-span-full w-40"
              />
              <TextPair form={form} path={`${path}.title`} label={t.title} />
              <TextPair form={form} path={`${path}.description`} label={t.text} isLong />
            </>
          )}
        </Rows>
      )}
    </SettingsForm>
  );
}
