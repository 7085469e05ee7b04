import { type ReactNode, useEffect } from 'react';
import { Marked } from '@/ui/admin/marked';
import type { Hit } from './hits';
import { useSearchMessages } from './messages';

type Props = { id: string; hits: Hit[]; q: string; active: number; onOpen(hit: Hit): void };

export const optionId = (listId: string, index: number): string => `${listId}-${index}`;

/** The focus stays in the search box, which handles the keys. */
export function HitList({ id, hits, q, active, onOpen }: Props): ReactNode {
  const t = useSearchMessages();
  useEffect(() => {
    document.getElementById(optionId(id, active))?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  return (
    <div id={id} role="listbox" aria-label={t.results} tabIndex={-1} className="max-h-[60dvh] overflow-y-auto">
      {[...new Set(hits.map(({ group }) => group))].map((group) => (
        // biome-ignore lint/a11y/useSemanticElements: a listbox takes no fieldset
        <div key={group} role="group" aria-label={t[group]} className="pb-1 not-first:border-t">
          <p aria-hidden="true" className="px-4 pt-3 pb-1 text-xs text-muted">
            {t[group]}
          </p>
          {hits.map(
            (hit, index) =>
              hit.group === group && (
                // biome-ignore lint/a11y/useKeyWithClickEvents: see above
                <div
                  key={hit.href}
                  id={optionId(id, index)}
                  role="option"
                  tabIndex={-1}
                  aria-selected={index === active}
                  onClick={() => onOpen(hit)}
                  className="cursor-pointer scroll-mt-10 border-l-2 border-transparent px-3.5 py-2 text-sm hover:bg-raised aria-selected:border-accent-ink aria-selected:bg-accent-tint"
                >
                  <p className="truncate font-semibold">{hit.name}</p>
                  <p className="truncate text-muted">{hit.details}</p>
                  {hit.excerpt && (
                    <p className="line-clamp-2">
                      <Marked text={hit.excerpt} q={q} />
                    </p>
                  )}
                </div>
              ),
          )}
        </div>
      ))}
    </div>
  );
}
