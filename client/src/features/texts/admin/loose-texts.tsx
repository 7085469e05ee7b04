import type { Language } from '@shared/rules/language';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '@/ui/button';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';

type Loose = { key: string; language: Language; text: string | null };

/** Words that have lost their place, to a release or to a colleague who removed their item. They stay to be copied. */
export function LooseTexts(): ReactNode {
  const t = useTextsMessages().loose;
  const { view, queue, texts, drop } = useEditing();
  const path = `/api/admin/texts/${view.page}` as const;
  const dismiss = useChange({
    send: ({ key, language }: Loose) =>
      api(`${path}?language=${language}`, { method: 'PUT', body: { texts: { [key]: null } } }),
    updates: path,
    failure: t.failure,
  });
  const unsaved = queue.filter((edit) => edit.kind === 'text').filter(({ key }) => !(key in texts.it));
  const entries = [
    ...unsaved.map((edit) => ({ ...edit, remove: () => drop(edit.key, edit.language) })),
    ...view.orphans.map((orphan) => ({ ...orphan, remove: () => dismiss.mutate(orphan) })),
  ];
  if (entries.length === 0) return null;
  return (
    <section className="m-4 rounded-panel border border-warning p-4 text-sm">
      <h2 className="font-semibold">{t.title}</h2>
      <p className="mt-1 text-muted">{t.description}</p>
      <ul>
        {entries.map(({ key, language, text, remove }) => (
          <li key={language + key} className="mt-3 flex items-start gap-3 border-t pt-3">
            <p lang={language} className="min-w-0 grow whitespace-pre-wrap wrap-anywhere">
              {text}
            </p>
            <Button variant="secondary" size="sm" onClick={remove}>
              {t.remove}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
