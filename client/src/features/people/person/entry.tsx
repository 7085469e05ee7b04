import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';

type Props = {
  at: string;
  title: ReactNode;
  /** Beside the title, such as a status. */
  aside?: ReactNode;
  /** For what merely followed, such as a mail or a change of status. */
  isMinor?: boolean;
  children?: ReactNode;
};

/** One mark on the timeline. */
export function Entry({ at, title, aside, isMinor, children }: Props): ReactNode {
  const language = useLanguage();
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
        <time dateTime={at} className="shrink-0 text-xs text-muted tabular-nums">
          {formatDate(at, language, 'dateTime')}
        </time>
      </div>
      {children && <div className="mt-1 grid grid-cols-1 gap-1">{children}</div>}
    </li>
  );
}

export function Written({ text }: { text: string | null }): ReactNode {
  return text && <p className="max-w-prose whitespace-pre-wrap text-base">{text}</p>;
}
