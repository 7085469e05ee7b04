import type { Json } from '@shared/forms/api';
import type { Language } from '@shared/rules/language';
import type { PersonView } from '@shared/schema';
import type { ReactNode } from 'react';
import { useAuthorName } from '@/lib/admin/assignment';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';

/** One mark on a timeline. */
export type TimelineEntry = {
  id: string;
  at: string;
  title: ReactNode;
  /** The member who did it, if one did. */
  authorId?: string | null;
  /** Beside the title, such as a status. */
  aside?: ReactNode;
  /** For what merely followed, such as a mail or a change of status. */
  isMinor?: boolean;
  body?: ReactNode;
};

/** What a feature adds to a person's timeline. The page lists these. */
export type TimelineSource = (person: Json<PersonView>, language: Language) => TimelineEntry[];

function Entry({ at, title, authorId, aside, isMinor, body }: TimelineEntry): ReactNode {
  const language = useLanguage();
  const author = useAuthorName()(authorId);
  return (
    <li className="relative ml-1 border-l pb-5 pl-5 text-sm last:border-transparent last:pb-0">
      <span
        className={cx(
          'absolute top-1.5 -left-[5px] size-[9px] rotate-45 border',
          isMinor ? 'border-line-strong bg-bg' : 'border-text bg-text',
        )}
      />
      <div className="flex items-baseline justify-between gap-x-4 max-sm:flex-col-reverse">
        <div className="flex min-w-0 max-w-full flex-wrap items-baseline gap-x-3 gap-y-1">
          <p className={cx('min-w-0', isMinor ? 'text-muted' : 'font-semibold')}>{title}</p>
          {aside}
        </div>
        <p className="flex max-w-full shrink-0 gap-1 text-xs text-muted">
          {author && (
            <>
              <span className="truncate sm:max-w-36">{author}</span>·
            </>
          )}
          <time dateTime={at} className="shrink-0 tabular-nums">
            {formatDate(at, language, 'dateTime')}
          </time>
        </p>
      </div>
      {body && <div className="mt-1 grid grid-cols-1 gap-1">{body}</div>}
    </li>
  );
}

/** Newest first. Within one instant what merely followed is above its cause, and the rest keep their order. */
export function Timeline({ label, entries }: { label: string; entries: TimelineEntry[] }): ReactNode {
  const sorted = entries.toSorted((a, b) => b.at.localeCompare(a.at) || Number(!a.isMinor) - Number(!b.isMinor));
  return (
    <ol aria-label={label} className="border-t pt-4">
      {sorted.map((entry) => (
        <Entry key={entry.id} {...entry} />
      ))}
    </ol>
  );
}
