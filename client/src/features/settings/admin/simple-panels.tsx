import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/admin/team';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextField } from '@/ui/field';
import { checklistQuery, LaunchNotes } from './launch-items';
import { useSettingsMessages } from './messages';

export function ContactsPanel(): ReactNode {
  const t = useSettingsMessages().contacts;
  return (
    <SettingsForm section="contacts" description={t.description}>
      {({ field }) =>
        Object.entries(t.fields).map(([name, words]) => (
          <TextField key={name} {...words} {...field(name)} type={name === 'phone' ? 'tel' : 'email'} />
        ))
      }
    </SettingsForm>
  );
}

export function PartnerPanel(): ReactNode {
  const t = useSettingsMessages().partner;
  return (
    <SettingsForm section="partner" description={t.description}>
      {({ field }) => (
        <>
          <TextField {...t.name} {...field('name')} />
          <TextField {...t.certifiedSince} {...field('certifiedSince')} inputMode="numeric" />
        </>
      )}
    </SettingsForm>
  );
}

export function FiguresPanel(): ReactNode {
  const { figures: t, launch } = useSettingsMessages();
  const item = useQuery({ ...checklistQuery, enabled: useMay()('owner') }).data?.find(({ id }) => id === 'figures');
  const examples = item?.state === 'open' ? item.examples : [];
  return (
    <SettingsForm section="figures" description={t.description}>
      {({ field }) => (
        <>
          {item && <LaunchNotes item={item} className="col-span-full" />}
          {t.groups.map(({ legend, fields }) => (
            <fieldset
              key={legend}
              className="col-span-full grid min-w-0 gap-x-6 gap-y-5 border-t pt-4 pb-3 sm:grid-cols-2"
            >
              <legend className="pr-3 text-base font-semibold">{legend}</legend>
              {Object.entries(fields).map(([name, label]) => (
                <TextField
                  key={name}
                  label={label}
                  hint={examples.includes(name) && launch.exampleValue}
                  {...field(name)}
                />
              ))}
            </fieldset>
          ))}
        </>
      )}
    </SettingsForm>
  );
}

export function RetentionPanel(): ReactNode {
  const t = useSettingsMessages().retention;
  return (
    <SettingsForm section="retention" description={t.description}>
      {({ field }) =>
        Object.entries(t.fields).map(([name, words]) => (
          <TextField key={name} {...words} {...field(name)} inputMode="numeric" />
        ))
      }
    </SettingsForm>
  );
}
