import { MAX_MILESTONES } from '@shared/forms/settings';
import { MAX_LIST_ROWS } from '@shared/rules/limits';
import type { ReactNode } from 'react';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextPair } from '@/ui/admin/text-pair';
import { TextField } from '@/ui/field';
import { useSettingsMessages } from './messages';
import { Rows } from './rows';

const NO_TEXT = { it: '', en: '' };

export function CertificationsPanel(): ReactNode {
  const t = useSettingsMessages().certifications;
  const blank = { name: '', issuer: '', description: NO_TEXT, level: NO_TEXT, category: NO_TEXT, verificationUrl: '' };
  return (
    <SettingsForm section="certifications" description={t.description}>
      {(form) => (
        <Rows form={form} words={t} blank={blank} max={MAX_LIST_ROWS} isOrdered>
          {(path) => (
            <>
              <TextField label={t.name} {...form.field(`${path}.name`)} />
              <TextField label={t.issuer} {...form.field(`${path}.issuer`)} />
              <TextPair field={form.field} path={`${path}.description`} label={t.text} isLong />
              <TextPair field={form.field} path={`${path}.level`} label={t.level} />
              <TextPair field={form.field} path={`${path}.category`} label={t.category} />
              <TextField
                {...t.verification}
                {...form.field(`${path}.verificationUrl`)}
                type="url"
                optional
                className="col-span-full"
              />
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
              <TextPair field={form.field} path={`${path}.title`} label={t.title} />
              <TextPair field={form.field} path={`${path}.description`} label={t.text} isLong />
            </>
          )}
        </Rows>
      )}
    </SettingsForm>
  );
}
