import * as Radix from '@radix-ui/react-toast';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useCommonMessages } from '@/lib/messages';
import { useStore } from '@/lib/store';
import { toastStore } from '@/lib/toast';
import { Button, IconButton } from './button';
import { Icon } from './icon';

const DURATION_MS = 5000;
const SWIPE_THRESHOLD_PX = 50;

export function Toaster(): ReactNode {
  const t = useCommonMessages();
  const { id, toast } = useStore(toastStore) ?? {};
  const failed = toast?.variant === 'destructive';
  return (
    // `aria-live` stops an open dialog from hiding the toasts from screen readers along with the page.
    <div aria-live="off">
      {/* Closing a toast by hand leaves its provider paused, and the next one would then stay for ever. */}
      <Radix.Provider
        key={id}
        label={t.notification}
        duration={toast?.durationMs ?? DURATION_MS}
        swipeDirection="right"
        swipeThreshold={SWIPE_THRESHOLD_PX}
      >
        {toast && (
          <Radix.Root
            type={failed ? 'foreground' : 'background'}
            data-variant={toast.variant}
            className={cx(
              'pointer-events-auto flex animate-slide items-start gap-3 rounded-panel border bg-raised py-1 pr-1 pl-4 shadow-overlay data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)',
              failed ? 'border-danger' : 'border-line-strong',
            )}
          >
            <Icon name={failed ? 'alert' : 'check'} className={cx('mt-3', failed ? 'text-danger' : 'text-success')} />
            <div className="min-w-0 grow py-2.5">
              <Radix.Title className="text-base font-semibold">{toast.title}</Radix.Title>
              {toast.description && (
                <Radix.Description className="mt-0.5 text-sm text-muted">{toast.description}</Radix.Description>
              )}
              {toast.action && (
                <Radix.Action asChild altText={toast.action.label}>
                  <Button variant="secondary" size="sm" className="mt-3" onClick={toast.action.onClick}>
                    {toast.action.label}
                  </Button>
                </Radix.Action>
              )}
            </div>
            <Radix.Close asChild>
              <IconButton icon="close" label={t.close} />
            </Radix.Close>
          </Radix.Root>
        )}
        <Radix.Viewport
          label={t.notifications}
          className="pointer-events-none fixed top-header right-0 z-60 w-full max-w-md p-3 outline-none"
        />
      </Radix.Provider>
    </div>
  );
}
