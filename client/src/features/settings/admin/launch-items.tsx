import type { LaunchItem } from '@shared/forms/launch';
import type { Settings } from '@shared/forms/settings';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { settingsQuery } from '@/lib/admin/settings';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { useSettingsMessages } from './messages';

export const checklistQuery = adminQuery('/api/admin/launch-checklist');

const TONES = { open: 'warning', confirmed: 'success', done: 'success' } as const;

/** Confirms an open item, or reopens a confirmed one. The others' confirmations are read afresh, so none is lost. */
async function toggle({ id, state }: LaunchItem): Promise<Partial<Settings>> {
  const settings = await api('/api/admin/settings');
  const others = settings.launch?.confirmed.filter((other) => other !== id) ?? [];
  const body = { confirmed: state === 'open' ? [...others, id as (typeof others)[number]] : others };
  return { ...settings, launch: await api('/api/admin/settings/launch', { method: 'PUT', body }) };
}

/** What keeps an item open. Contradictions stay in view once confirmed, since visitors still read them. */
export function LaunchNotes({ item, className }: { item: LaunchItem; className?: string }): ReactNode {
  const t = useSettingsMessages().launch;
  const language = useLanguage();
  const { id, state, examples, contradictions } = item;
  const unedited = id === 'figures' ? t.exampleFigures(examples.length) : t.examples(examples.join(', '));
  const notes = [
    ...(state === 'open' && examples.length > 0 ? [unedited] : []),
    ...contradictions.map((words) => words[language]),
  ];
  if (notes.length === 0) return null;
  return (
    <ul
      className={cx('space-y-1 border-l-2 pl-3 text-sm', state === 'open' ? 'border-warning' : 'text-muted', className)}
    >
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

export function LaunchItems({ items, withState }: { items: LaunchItem[]; withState?: boolean }): ReactNode {
  const t = useSettingsMessages().launch;
  const language = useLanguage();
  const change = useChange({
    send: toggle,
    updates: settingsQuery.queryKey[1],
    success: (_, { state, title }) => ({
      title: state === 'open' ? t.confirmed : t.reopened,
      description: title[language],
    }),
    failure: t.failure,
  });
  return (
    <ul className="text-sm">
      {items.map((item) => (
        <li key={item.id} className="flex min-h-11 flex-wrap items-center gap-x-4 gap-y-2 border-t py-2.5">
          {withState && (
            <span className="w-28">
              <Badge tone={TONES[item.state]}>{t.states[item.state]}</Badge>
            </span>
          )}
          <div className="min-w-0 flex-1 basis-64">
            <Link href={item.href} className="link font-medium">
              {item.title[language]}
            </Link>
            {item.state === 'open' && <span className="block text-muted">{item.advice[language]}</span>}
            <LaunchNotes item={item} className="my-1.5" />
          </div>
          {item.confirmation && item.state !== 'done' && (
            <Button
              variant={item.state === 'open' ? 'secondary' : 'ghost'}
              size="sm"
              onClick={() => change.mutate(item)}
            >
              {item.state === 'open' ? item.confirmation[language] : t.reopen}
              <span className="sr-only">{`: ${item.title[language]}`}</span>
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
