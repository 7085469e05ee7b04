import * as Radix from '@radix-ui/react-dialog';
import { type ReactNode, useRef } from 'react';
import { cx } from '@/lib/class-names';
import { useCloseOnBack } from '@/lib/history';
import { useCommonMessages } from '@/lib/messages';
import { IconButton } from './button';

const CENTRED =
  'max-h-[calc(100dvh-1rem)] animate-rise self-end rounded-t-panel border sm:max-h-[calc(100dvh-3rem)] sm:self-center sm:rounded-panel';

const VARIANTS = {
  narrow: `${CENTRED} max-w-md`,
  regular: `${CENTRED} max-w-2xl`,
  wide: `${CENTRED} max-w-4xl`,
  drawer: 'ml-auto h-dvh max-w-xl animate-slide border-l',
  /** A drawer with room for a document. Its content lays itself out, and scrolls by itself. */
  reading: 'ml-auto h-dvh max-w-352 animate-slide border-l',
};

type Props = {
  open: boolean;
  onOpenChange(open: boolean): void;
  title: ReactNode;
  description?: ReactNode;
  variant?: keyof typeof VARIANTS;
  /** The address says that it is open, so Back closes it with no history entry of its own. */
  isInAddress?: boolean;
  /** Beside the button that closes it. */
  actions?: ReactNode;
  /** Stays in view below the content, which scrolls. */
  footer?: ReactNode;
  children?: ReactNode;
};

/** This brings Radix with it: on public pages, import the component that uses it lazily, inside `OnDemand`. */
export function Dialog({
  open,
  onOpenChange,
  title,
  description,
  variant = 'regular',
  isInAddress,
  actions,
  footer,
  children,
}: Props): ReactNode {
  const t = useCommonMessages();
  useCloseOnBack(open && !isInAddress, () => onOpenChange(false));
  // Radix returns the focus only to a trigger of its own, and ours are in other chunks.
  const opener = useRef<Element>(null);
  const panel = useRef<HTMLDivElement>(null);
  const isDrawer = variant === 'drawer' || variant === 'reading';
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className={cx('fixed inset-0 z-50 flex justify-center bg-scrim', !isDrawer && 'sm:px-6')}>
          <Radix.Content
            ref={panel}
            {...(!description && { 'aria-describedby': undefined })}
            onOpenAutoFocus={(event) => {
              opener.current = document.activeElement;
              event.preventDefault();
              panel.current?.focus();
            }}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
            className={cx('flex w-full min-w-0 flex-col bg-surface shadow-overlay', VARIANTS[variant])}
          >
            <div className="flex items-start justify-between gap-4 border-b py-3 pr-3 pl-5 sm:pl-8">
              <div className="min-w-0 py-2">
                <Radix.Title className="type-h3">{title}</Radix.Title>
                {description && (
                  <Radix.Description className="mt-1 text-sm text-muted">{description}</Radix.Description>
                )}
              </div>
              {actions}
              <Radix.Close asChild>
                <IconButton icon="close" label={t.close} />
              </Radix.Close>
            </div>
            {variant === 'reading' && children}
            {variant !== 'reading' && children && (
              <div className="relative grow overflow-y-auto overscroll-contain px-5 py-6 sm:px-8">{children}</div>
            )}
            {footer && (
              <div
                className={cx(
                  'flex flex-wrap items-center justify-end gap-3 px-5 py-4 sm:px-8',
                  Boolean(children) && 'border-t',
                )}
              >
                {footer}
              </div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
