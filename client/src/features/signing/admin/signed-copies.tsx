import { REMOVED_COPY_DAYS } from '@shared/rules/signing';
import type { Json, Signing } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/admin/download';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { ErrorState } from '@/ui/states';
import { useSigningMessages } from '../messages';
import { UploadButton } from '../upload-button';

function Copy({ copy, listPath }: { copy: Json<Signing>['copies'][number]; listPath: string }): ReactNode {
  const t = useSigningMessages().admin;
  const language = useLanguage();
  const path = `/api/admin/signed-copies/${copy.id}` as const;
  const download = useChange({ send: () => saveFile(path), failure: t.downloadFailure });
  const toggle = useChange({
    send: (isRemoved: boolean) => api(path, { method: 'PATCH', body: { isRemoved } }),
    updates: listPath,
    failure: t.changeFailure,
  });
  const origin = [
    copy.isFromCustomer ? t.byCustomer : copy.memberName,
    formatDate(copy.createdAt, language, 'dateTime'),
  ];
  return (
    <li className="flex items-center gap-2 border-b py-2 text-sm">
      <div className="min-w-0 grow">
        <button
          type="button"
          aria-label={t.download(copy.fileName)}
          className={cx('link wrap-anywhere py-1 text-left', copy.removedAt && 'text-muted line-through')}
          onClick={() => download.mutate()}
        >
          {copy.fileName}
        </button>
        <p className="wrap-anywhere text-muted">
          {copy.removedAt ? t.removed(REMOVED_COPY_DAYS) : origin.filter(Boolean).join(' · ')}
        </p>
      </div>
      <Button variant="ghost" size="sm" busy={toggle.isPending} onClick={() => toggle.mutate(!copy.removedAt)}>
        {copy.removedAt ? t.restore : t.remove}
        <span className="sr-only"> {copy.fileName}</span>
      </Button>
    </li>
  );
}

/** An offer that is no longer won still shows the copies that it was given. */
export function SignedCopies({ offerId, isWon }: { offerId: string; isWon: boolean }): ReactNode {
  const { admin: t, failure } = useSigningMessages();
  const path = `/api/admin/offers/${offerId}/signing` as const;
  const { data: signing, error, refetch } = useQuery(adminQuery(path));
  const upload = useChange({
    send: (body: FormData) => api(path, { body }),
    updates: path,
    success: () => ({ title: t.added }),
    failure,
  });
  const mark = useChange({
    send: (isSignedElsewhere: boolean) => api(path, { method: 'PATCH', body: { isSignedElsewhere } }),
    updates: path,
    failure: t.changeFailure,
  });
  if (!signing) return error && <ErrorState error={error} onRetry={refetch} />;
  const { isSigned, isSignedElsewhere, copies } = signing;
  if (!isWon && copies.length === 0) return null;

  return (
    <DrawerSection title={t.title}>
      <div className="grid grid-cols-1 gap-3">
        {isWon && !isSigned && <p className="border-l-2 border-warning pl-3 text-sm">{t.waiting}</p>}
        {isSignedElsewhere && <p className="text-sm text-muted">{t.elsewhere}</p>}
        {copies.length > 0 && (
          <ul className="border-t">
            {copies.map((copy) => (
              <Copy key={copy.id} copy={copy} listPath={path} />
            ))}
          </ul>
        )}
        {isWon && <UploadButton isFirst={!isSigned} busy={upload.isPending} onChoose={upload.mutate} />}
        {isWon && (!isSigned || isSignedElsewhere) && (
          <Button variant="ghost" size="sm" busy={mark.isPending} onClick={() => mark.mutate(!isSignedElsewhere)}>
            {isSignedElsewhere ? t.unmarkElsewhere : t.markElsewhere}
          </Button>
        )}
      </div>
    </DrawerSection>
  );
}
