import type { Json } from '@shared/forms/api';
import { TODO_TITLES, todoWhen, UNREACHABLE } from '@shared/rules/todo';
import type { Todo } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Link } from 'wouter';
import { useAssigneeFilter, useAuthorName, useHasTeam } from '@/lib/admin/assignment';
import { adminQuery, withParams } from '@/lib/admin/query';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { ErrorState, LoadingState } from '@/ui/states';
import { type Dismiss, DismissButton, DismissedCalls, useDismissal } from './dismissal';
import { useTodoMessages } from './messages';
import { UnassignedCount, WhoseChoice } from './whose';

const FIRST_ITEMS = 3;

type GroupProps = Json<Todo>['groups'][number] & { now: string; dismiss: Dismiss; showsWhose: boolean };

function Group({ group, items, hasMore, now, dismiss, showsWhose }: GroupProps): ReactNode {
  const t = useTodoMessages();
  const language = useLanguage();
  const nameOf = useAuthorName();
  const [isOpen, setOpen] = useState(false);
  const plus = hasMore ? '+' : '';
  // The day's calls are never folded away, and neither is a single row.
  const folds = group !== 'calls_today' && items.length > FIRST_ITEMS + 1;
  return (
    <div className="grid grid-cols-1 gap-x-8 border-t px-4 py-2 md:grid-cols-[14rem_minmax(0,1fr)]">
      <h3 className="flex items-baseline justify-between gap-3 py-2 text-sm text-muted md:py-3">
        {TODO_TITLES[group][language]}
        <span className="font-semibold text-text tabular-nums">{items.length + plus}</span>
      </h3>
      <div>
        <ul>
          {(folds && !isOpen ? items.slice(0, FIRST_ITEMS) : items).map(
            ({ id, href, name, company, at, isUnreachable, assigneeId }) => (
              <li key={href} className="flex items-center gap-3">
                <Link
                  href={href}
                  state={OPENS_DRAWER}
                  className="-mx-2 flex min-h-11 min-w-0 grow items-center gap-3 px-2 py-1 text-sm transition-colors hover:bg-raised"
                >
                  <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3">
                    <span className="font-semibold wrap-anywhere sm:truncate">{name}</span>
                    {company && <span className="truncate text-muted">{company}</span>}
                    {isUnreachable && <Badge tone="warning">{UNREACHABLE[language]}</Badge>}
                    {showsWhose && assigneeId !== undefined && (
                      <span
                        className={cx(
                          'truncate text-xs max-sm:w-full sm:ml-auto sm:max-w-40',
                          assigneeId ? 'text-muted' : 'text-warning',
                        )}
                      >
                        {assigneeId ? nameOf(assigneeId) : t.nobody}
                      </span>
                    )}
                  </span>
                  <span className={cx('shrink-0 text-right tabular-nums', showsWhose && 'sm:min-w-28')}>
                    {todoWhen(group, new Date(at), new Date(now), language)}
                  </span>
                </Link>
                {group === 'calls_without_offer' && <DismissButton item={{ id, name }} dismiss={dismiss} />}
                {group === 'unanswered_messages' && (
                  <DismissButton item={{ id, name, isMessage: true }} dismiss={dismiss} />
                )}
              </li>
            ),
          )}
        </ul>
        {folds && (
          <Button
            variant="ghost"
            size="sm"
            className="-ml-3 text-accent-ink"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? t.fewer : t.more(String(items.length - FIRST_ITEMS))}
          </Button>
        )}
      </div>
    </div>
  );
}

export function TodoList(): ReactNode {
  const t = useTodoMessages();
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const focusTitle = (): void => title.current?.focus({ preventScroll: true });
  const dismiss = useDismissal(focusTitle);
  const [hasTeam, assignee] = [useHasTeam(), useAssigneeFilter()];
  const { data, error, isPending, refetch } = useQuery(adminQuery(withParams('/api/admin/todo', { assignee })));
  if (error && !data) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <section aria-labelledby={titleId} className="rounded-panel border bg-surface">
      <div className="flex flex-wrap items-center justify-between gap-3 px-4 py-3">
        <h2 id={titleId} ref={title} tabIndex={-1} className="outline-none text-base font-semibold">
          {t.title}
        </h2>
        {hasTeam && <WhoseChoice />}
      </div>
      {data?.unassigned ? <UnassignedCount count={data.unassigned} onShow={focusTitle} /> : null}
      {isPending && <LoadingState />}
      {data?.groups.length === 0 && (
        <p className="border-t p-4 text-sm text-muted">{assignee ? t.emptyFor[assignee] : t.empty}</p>
      )}
      {data?.groups.map((group) => (
        <Group key={group.group} {...group} now={data.now} dismiss={dismiss} showsWhose={hasTeam && !assignee} />
      ))}
      {data && <DismissedCalls calls={data.dismissed} dismiss={dismiss} />}
    </section>
  );
}
