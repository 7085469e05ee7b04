import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { isRefusal, refreshAdmin } from '@/lib/admin/query';
import { toast } from '@/lib/toast';
import { useTextsMessages } from './messages';
import { nextToSave, type Pending } from './pending';
import { type PageView, readQueue, save } from './saving';

const PAUSE_MS = 700;
const RETRY_MS = 5000;

export type Autosave = {
  /** `held`: what is left waits for the user. */
  status: 'saved' | 'saving' | 'failed' | 'held';
  /** Saves at once, and says whether nothing is left unsaved. */
  flush(): Promise<boolean>;
};

/** Saves at each pause, when the tab is hidden and when the editor closes, and keeps trying after a failure. */
export function useAutosave(view: PageView, queue: Pending[]): Autosave {
  const t = useTextsMessages();
  const client = useQueryClient();
  const [failures, setFailures] = useState(0);
  const { page } = view;
  const canSave = nextToSave(view, queue) !== undefined;

  async function flush(): Promise<boolean> {
    try {
      await save(client, page, (description) => toast({ variant: 'destructive', title: t.list.refused, description }));
      setFailures(0);
    } catch (error) {
      setFailures((count) => count + 1);
      // The session has ended or the role has changed, which the admin notices by a refused read.
      if (isRefusal(error)) void refreshAdmin(client);
    }
    return readQueue(page).length === 0;
  }

  const saveNow = useEffectEvent(flush);
  useEffect(() => {
    if (!canSave || queue.length === 0) return;
    const timer = setTimeout(() => saveNow(), failures > 0 ? RETRY_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [canSave, queue, failures]);

  const leave = useEffectEvent(async () => {
    if (readQueue(page).length === 0) return;
    if (await flush()) void refreshAdmin(client);
    else toast({ variant: 'destructive', ...t.leftUnsaved });
  });
  useEffect(() => {
    const onHide = (): unknown => document.hidden && saveNow();
    document.addEventListener('visibilitychange', onHide);
    return () => {
      document.removeEventListener('visibilitychange', onHide);
      void leave();
    };
  }, []);

  if (queue.length === 0) return { status: 'saved', flush };
  if (!canSave) return { status: 'held', flush };
  return { status: failures > 0 ? 'failed' : 'saving', flush };
}
