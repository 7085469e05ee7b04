import type { ReactNode } from 'react';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextField } from '@/ui/field';
import { ClashingCalls } from '../clashes';
import { Closures, PatronDay } from './closed-days';
import { useAvailabilityMessages } from './messages';
import { WeeklyHours } from './weekly-hours';

const HEADING = 'col-span-full text-base font-semibold not-first:mt-4';

export function AvailabilityPanel(): ReactNode {
  const t = useAvailabilityMessages();
  return (
    <>
      <ClashingCalls />
      <SettingsForm section="availability" description={t.description}>
        {(form) => (
          <>
            <h3 className={HEADING}>{t.hours.title}</h3>
            <WeeklyHours form={form} />
            <h3 className={HEADING}>{t.closures.title}</h3>
            <Closures form={form} />
            <PatronDay form={form} />
            <h3 className={HEADING}>{t.rules}</h3>
            <TextField {...t.buffer} {...form.field('bufferMinutes')} inputMode="numeric" />
            <TextField {...t.cap} {...form.field('dailyCap')} inputMode="numeric" />
            <TextField {...t.notice} {...form.field('minNoticeHours')} inputMode="numeric" />
            <TextField {...t.horizon} {...form.field('horizonDays')} inputMode="numeric" />
            <TextField {...t.link} {...form.field('meetingLink')} type="url" optional className="col-span-full" />
          </>
        )}
      </SettingsForm>
    </>
  );
}
