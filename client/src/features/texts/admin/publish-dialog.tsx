import type { ReactNode } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Differences } from './differences';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';
import { useStep } from './use-step';

/** A last look at what visitors are about to read, which may include a colleague's edits. */
export function PublishDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTextsMessages().publish;
  const common = useCommonMessages();
  const { view, behind } = useEditing();
  const step = useStep(t, onClose);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t.title}
      description={view.edition ? t.legal : t.description}
      footer={
        <>
          {behind.length > 0 && <p className="grow basis-56 text-sm text-warning">{t.behind(behind.length)}</p>}
          <Button variant="ghost" onClick={onClose}>
            {common.cancel}
          </Button>
          <Button busy={step.isPending} onClick={() => step.mutate('publish')}>
            {t.confirm}
          </Button>
        </>
      }
    >
      <Differences from={view.published} to={view.draft} />
    </Dialog>
  );
}
