import { type Changes, NO_CHANGES } from '@shared/rules/texts';
import { differingKeys } from '@shared/rules/texts-edits';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Icon } from '@/ui/icon';
import { ErrorState, LoadingState } from '@/ui/states';
import { Differences } from './differences';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';
import { changeQueue } from './saving';
import { useStep } from './use-step';

type RestoreProps = { step: 'discard' | 'reset' | `versions/${string}/restore`; label: string; onDone(): void };

/** What the draft would become, and the button that makes it so. */
function Restore({ changes, step, label, onDone }: RestoreProps & { changes: Changes }): ReactNode {
  const t = useTextsMessages().history;
  const { view, changes: draft } = useEditing();
  const restore = useStep(t, () => {
    // Texts that could not be saved are not in the history, so only discarding drops them.
    if (step === 'discard') changeQueue(view.page, () => []);
    onDone();
  });
  return (
    <>
      <Differences from={draft} to={changes} />
      {differingKeys(draft, changes).length > 0 && (
        <Button
          variant="secondary"
          size="sm"
          className="mt-4"
          busy={restore.isPending}
          onClick={() => restore.mutate(step)}
        >
          {label}
        </Button>
      )}
    </>
  );
}

function RestoreVersion({ id, onDone }: { id: string; onDone(): void }): ReactNode {
  const t = useTextsMessages().history;
  const { page } = useEditing().view;
  const version = useQuery(adminQuery(`/api/admin/texts/${page}/versions/${id}`));
  if (version.isError) return <ErrorState error={version.error} onRetry={version.refetch} />;
  if (!version.data) return <LoadingState />;
  return <Restore changes={version.data.changes} step={`versions/${id}/restore`} label={t.restore} onDone={onDone} />;
}

type EntryProps = { title: string; detail: string; badge?: ReactNode; children: ReactNode };

function Entry({ title, detail, badge, children }: EntryProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="group border-b" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex list-none items-center gap-3 py-3 text-sm hover:text-accent-ink [&::-webkit-details-marker]:hidden">
        <Icon name="chevron-right" className="text-muted transition-transform group-open:rotate-90" />
        <span className="min-w-0 grow">
          <span className="block font-medium">{title}</span>
          <span className="block text-muted wrap-anywhere">{detail}</span>
        </span>
        {badge}
      </summary>
      {isOpen && <div className="pb-5 pl-8">{children}</div>}
    </details>
  );
}

/** Every state that the draft can go back to: what is published, each earlier version, and the defaults. */
export function HistoryDrawer({ onClose }: { onClose(): void }): ReactNode {
  const t = useTextsMessages().history;
  const language = useLanguage();
  const { view, unpublished } = useEditing();
  const versions = useQuery(adminQuery(`/api/admin/texts/${view.page}/versions`));
  const live = versions.data?.find(({ kind }) => kind === 'published');
  return (
    <Dialog open onOpenChange={onClose} variant="drawer" title={t.title} description={t.description}>
      {unpublished.length > 0 && (
        <Entry title={t.published} detail={t.publishedDetail}>
          <Restore changes={view.published} step="discard" label={t.discard} onDone={onClose} />
        </Entry>
      )}
      {versions.isPending && <LoadingState />}
      {versions.isError && <ErrorState error={versions.error} onRetry={versions.refetch} />}
      {versions.data?.map(({ id, kind, createdAt, author, keys }) => (
        <Entry
          key={id}
          title={formatDate(createdAt, language, 'dateTime')}
          detail={[t.kinds[kind], t.changes(keys.length), author].filter(Boolean).join(' · ')}
          badge={id === live?.id && <Badge tone="success">{t.live}</Badge>}
        >
          <RestoreVersion id={id} onDone={onClose} />
        </Entry>
      ))}
      <Entry title={t.defaults} detail={t.defaultsDetail}>
        <Restore changes={NO_CHANGES} step="reset" label={t.reset} onDone={onClose} />
      </Entry>
    </Dialog>
  );
}
