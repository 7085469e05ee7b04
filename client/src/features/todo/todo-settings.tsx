import type { ReactNode } from 'react';
import { SettingsForm } from '@/ui/admin/settings-form';
import { Switch } from '@/ui/toggle';
import { useTodoMessages } from './messages';

export function TodoSettings(): ReactNode {
  const t = useTodoMessages();
  return (
    <SettingsForm section="todo" description={t.settings}>
      {(form) => <Switch label={t.morningMail} hint={t.morningMailHint} {...form.field('morningMail')} />}
    </SettingsForm>
  );
}
