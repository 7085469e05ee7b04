import { KIB } from '@shared/rules/limits';
import { formatNumber } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/admin/download';
import { type RequestOf, requestPath } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { useCareerAdminMessages } from './messages';

type Props = { application: RequestOf<'application'>; isCompact?: boolean };

export function CvButton({ application: { id, cvFileName, cvFileSize }, isCompact }: Props): ReactNode {
  const t = useCareerAdminMessages().applications;
  const language = useLanguage();
  const download = useChange({
    send: () => saveFile(`${requestPath('application', id)}/cv`, cvFileName),
    failure: t.downloadFailure,
  });
  return (
    <Button
      variant={isCompact ? 'ghost' : 'secondary'}
      size={isCompact ? 'sm' : 'md'}
      className={isCompact ? 'max-w-full px-0! font-normal! text-accent-ink -outline-offset-2' : 'min-w-0 max-w-full'}
      title={isCompact ? cvFileName : undefined}
      aria-label={t.download(cvFileName)}
      busy={download.isPending}
      onClick={() => download.mutate()}
    >
      <Icon name="download" />
      <span
        className={cx('min-w-0 grow text-left', isCompact ? 'truncate' : 'wrap-anywhere whitespace-normal text-sm')}
      >
        {cvFileName}
      </span>
      {!isCompact && (
        <span className="shrink-0 text-sm font-normal text-muted">
          {formatNumber(Math.ceil(cvFileSize / KIB), language)} kB
        </span>
      )}
    </Button>
  );
}
