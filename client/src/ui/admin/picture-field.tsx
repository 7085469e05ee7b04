import { isDescribed, pictureRef } from '@shared/rules/pictures';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { adminQuery, isRefusal } from '@/lib/admin/query';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '../button';
import { type FieldProps, useFieldWiring } from '../field';
import { PictureDialog } from './picture-dialog';
import { PictureThumbnail } from './picture-thumbnail';

type Props = Omit<FieldProps, 'hideLabel'> & { value: string | null; onChange(id: string | null): void };

/** A field whose value is the id of a picture in the library. */
export function PictureField({ label, hint, error, optional, className, value, onChange }: Props): ReactNode {
  const t = usePictureMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const [control, notes] = useFieldWiring({ hint, error });
  const [step, setStep] = useState<'choose' | 'describe' | null>(null);
  const read = useQuery({ ...adminQuery(`/api/admin/pictures/${value}`), enabled: value !== null });
  const isGone = isRefusal(read.error) && read.error.status === 404;
  const picture = isGone ? undefined : read.data;

  return (
    <fieldset className={cx('min-w-0', className)} aria-describedby={control['aria-describedby']}>
      <legend className="mb-1.5 flex w-full items-baseline justify-between gap-3 text-sm font-medium">
        {label}
        {optional && <span className="text-xs font-normal text-muted">{common.optional}</span>}
      </legend>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        {picture && <PictureThumbnail picture={picture} width={320} className="size-20" />}
        {value && !picture && <span className="size-20 shrink-0 rounded-control bg-raised" />}
        <div className="min-w-0 flex-1 text-sm max-sm:contents">
          {isGone && <p className="min-w-0 flex-1 text-danger sm:mb-2">{t.gone}</p>}
          {picture && (
            <p
              className={cx(
                'line-clamp-2 flex-1 wrap-anywhere sm:mb-2',
                isDescribed(picture) ? 'text-muted' : 'text-warning',
              )}
            >
              {pictureRef(picture, language).alt || (picture.isDecorative ? t.decorative : t.undescribed)}
            </p>
          )}
          <div className="flex w-full flex-wrap gap-2">
            <Button variant="secondary" size="sm" onClick={() => setStep('choose')}>
              {value ? t.change : t.choose}
            </Button>
            {picture && (
              <Button variant="ghost" size="sm" onClick={() => setStep('describe')}>
                {t.editDescription}
              </Button>
            )}
            {value && (
              <Button variant="ghost" size="sm" onClick={() => onChange(null)}>
                {t.remove}
              </Button>
            )}
          </div>
        </div>
      </div>
      {notes}
      <PictureDialog
        open={step !== null}
        onOpenChange={() => setStep(null)}
        startWith={step === 'describe' ? picture : undefined}
        onChoose={({ id }) => id !== value && onChange(id)}
      />
    </fieldset>
  );
}
