import { type ReactNode, useState } from 'react';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { toast } from '@/lib/toast';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import { type Editing, useEditing } from './editing';
import { HistoryDrawer } from './history-drawer';
import { useTextsMessages } from './messages';
import { TEXTS_SCREEN } from './page-list';
import { PublishDialog } from './publish-dialog';
import { readQueue } from './saving';
import type { Autosave } from './use-autosave';

/** The way back, how the draft stands, its history and publishing. `onShow` leads to a text that is in the way. */
export function TopBar({ autosave, onShow }: { autosave: Autosave; onShow: Editing['goTo'] }): ReactNode {
  const t = useTextsMessages();
  const language = useLanguage();
  const { view, unpublished, blank } = useEditing();
  const [dialog, setDialog] = useState<'publish' | 'history' | null>(null);
  const [isFlushing, setFlushing] = useState(false);
  const { status, flush } = autosave;

  function showUnsaved(): void {
    const edit = readQueue(view.page).find((each) => each.kind === 'text');
    if (edit) onShow(edit.key, edit.language);
  }

  async function publish(): Promise<void> {
    setFlushing(true);
    const isSaved = await flush();
    setFlushing(false);
    if (!isSaved) {
      toast({ variant: 'destructive', ...t.publish.unsaved });
      showUnsaved();
    } else if (blank[0]) {
      toast({ variant: 'destructive', ...t.publish.blank });
      onShow(blank[0], 'it');
    } else if (unpublished.length === 0) toast(t.publish.nothing);
    else setDialog('publish');
  }

  const isStuck = status === 'failed' || status === 'held';
  const saved = unpublished.length > 0 ? t.status.draft(unpublished.length) : t.status.published;
  return (
    <>
      <div className="flex items-center gap-1 border-b py-1.5 pr-2 pl-1 sm:gap-2 sm:pr-4">
        <Link
          href={TEXTS_SCREEN}
          aria-label={t.back}
          title={t.back}
          className="button size-11 shrink-0 hover:bg-raised"
        >
          <Icon name="arrow-left" />
        </Link>
        <div className="min-w-0 grow">
          <h1 className="truncate text-base font-semibold">{view.definition.name[language]}</h1>
          <p role="status" className={cx('truncate text-xs', isStuck ? 'text-danger' : 'text-muted')}>
            {status === 'saved' ? saved : t.status[status]}
          </p>
        </div>
        <Button
          variant="ghost"
          size="sm"
          className="max-sm:px-2"
          onClick={() => flush().then(() => setDialog('history'))}
        >
          {t.history.title}
        </Button>
        <Button
          size="sm"
          variant={unpublished.length > 0 ? 'primary' : 'secondary'}
          busy={isFlushing}
          onClick={publish}
        >
          {t.publish.action}
        </Button>
      </div>
      {isStuck && (
        <div role="alert" className="flex items-center gap-3 border-b border-danger px-4 py-2 text-sm">
          <Icon name="alert" className="text-danger" />
          <p className="grow">{t.stuck[status].text}</p>
          <Button variant="secondary" size="sm" onClick={status === 'failed' ? flush : showUnsaved}>
            {t.stuck[status].action}
          </Button>
        </div>
      )}
      {dialog === 'publish' && <PublishDialog onClose={() => setDialog(null)} />}
      {dialog === 'history' && <HistoryDrawer onClose={() => setDialog(null)} />}
    </>
  );
}
