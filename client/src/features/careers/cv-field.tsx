import { CV_EXTENSIONS } from '@shared/rules/careers';
import type { ReactNode, Ref } from 'react';
import { Field } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { useCareersMessages } from './messages';

type Props = {
  file: File | undefined;
  error: string | undefined;
  ref: Ref<HTMLInputElement>;
  onChoose(file: File): void;
};

/** The form holds the file, not the input, so that it outlives a closed dialog and a cancelled file chooser. */
export function CvField({ file, error, ref, onChoose }: Props): ReactNode {
  const t = useCareersMessages().form;
  const hint =
    file && !error ? (
      <>
        <span className="sr-only">{t.chosenFile(file.name)}</span> {t.replaceFile}
      </>
    ) : (
      t.fileRules
    );
  return (
    <Field label="CV" hint={hint} error={error} className="col-span-full">
      {(control) => (
        <div className="relative">
          <input
            {...control}
            ref={ref}
            type="file"
            name="cv"
            accept={CV_EXTENSIONS.join(',')}
            onChange={({ target }) => {
              if (target.files?.[0]) onChoose(target.files[0]);
              // Otherwise choosing the same file again, once mended, would go unnoticed.
              target.value = '';
            }}
            className="peer absolute inset-0 size-full cursor-pointer opacity-0"
          />
          <p className="control flex items-center gap-3 border-dashed py-4 outline-accent-ink peer-hover:border-text peer-focus-visible:outline-2 peer-aria-invalid:border-danger">
            <Icon name={file && !error ? 'check' : 'upload'} />
            <span className="wrap-anywhere min-w-0">{file?.name ?? t.chooseFile}</span>
          </p>
        </div>
      )}
    </Field>
  );
}
