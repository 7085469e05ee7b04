import { COMMITMENTS } from '@shared/rules/proof';
import type { ReactNode } from 'react';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextPair } from '@/ui/admin/text-pair';
import { TextField } from '@/ui/field';
import { useProofMessages } from './messages';

function Group({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="col-span-full grid min-w-0 gap-x-6 gap-y-5 border-t pt-4 pb-3 sm:grid-cols-2">
      <legend className="pr-3 text-base font-semibold">{legend}</legend>
      {children}
    </fieldset>
  );
}

export function CommitmentsPanel(): ReactNode {
  const t = useProofMessages().commitments;
  return (
    <SettingsForm section="commitments" description={t.description}>
      {({ field }) => (
        <>
          {COMMITMENTS.map((id) => (
            <Group key={id} legend={t[id].legend}>
              <TextPair field={field} path={`${id}.value`} label={t.value} hint={t[id].hint} optional />
              <TextPair field={field} path={`${id}.note`} label={t.note} optional />
            </Group>
          ))}
          <Group legend={t.replyTime.legend}>
            <TextPair field={field} path="replyTime" {...t.replyTime.field} optional />
          </Group>
          <Group legend={t.emergency.legend}>
            <TextField
              {...t.emergency.phone}
              {...field('emergencyPhone')}
              type="tel"
              optional
              className="col-span-full"
            />
            <TextPair field={field} path="emergencyNote" {...t.emergency.note} optional />
          </Group>
        </>
      )}
    </SettingsForm>
  );
}
