import type { ReactNode } from 'react';
import { errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { Button } from './button';
import { Icon } from './icon';

type EmptyProps = { title: string; description?: ReactNode /** What to do about it. */; children?: ReactNode };

export function EmptyState({ title, description, children }: EmptyProps): ReactNode {
  return (
    <div className="rounded-panel border border-dashed border-line-strong px-6 py-10 text-center">
      <p className="font-semibold">{title}</p>
      {description && <p className="mx-auto mt-1 max-w-[52ch] text-base text-muted">{description}</p>}
      {children && <div className="mt-5 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}

export function LoadingState({ label }: { label?: string }): ReactNode {
  const t = useCommonMessages();
  return (
    <p role="status" className="animate-fade px-6 py-10 text-center text-base text-muted">
      {label ?? t.loading}
    </p>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?(): void }): ReactNode {
  const t = useCommonMessages();
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center gap-x-3 gap-y-4 rounded-panel border border-danger p-5 text-base"
    >
      <Icon name="alert" className="text-danger" />
      <p className="min-w-0 flex-1 basis-48">{errorSentence(error, t.failed)}</p>
      {onRetry && (
        <Button variant="secondary" onClick={() => onRetry()}>
          {t.retry}
        </Button>
      )}
    </div>
  );
}
