import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useListParams } from '@/lib/admin/use-list-params';
import { Button } from '@/ui/button';
import { useCalendarAdminMessages } from './messages';

/** `?week=` holds any day of the week on show, or `current`. Without it the tab shows the list. */
export function useWeekParam(): string | null {
  return useSearchParams()[0].get('week');
}

// List and week each have a switch of their own, so the focus is handed from the one that goes to the one that comes.
let isSwitching = false;

function takeFocus(button: HTMLButtonElement | null): void {
  if (!button || !isSwitching) return;
  isSwitching = false;
  button.focus();
}

/** Switches between list and week. */
export function WeekSwitch({ label }: { label?: string }): ReactNode {
  const t = useCalendarAdminMessages();
  const params = useListParams();
  const isWeek = useWeekParam() !== null;
  return (
    <Button
      variant="secondary"
      size="sm"
      className="min-h-11!"
      ref={takeFocus}
      onClick={() => {
        isSwitching = true;
        params.set({ week: isWeek ? '' : 'current' });
      }}
    >
      {isWeek ? t.week.list : (label ?? t.week.name)}
    </Button>
  );
}
