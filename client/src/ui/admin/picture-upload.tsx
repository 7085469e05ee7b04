import type { LibraryPicture } from '@shared/forms/pictures';
import { MIB } from '@shared/rules/limits';
import { MAX_PICTURE_BYTES } from '@shared/rules/pictures';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { uploadPicture } from '@/lib/admin/pictures';
import { refreshAdmin } from '@/lib/admin/query';
import { errorSentence } from '@/lib/api';
import { cx } from '@/lib/class-names';
import { Button } from '../button';
import { Icon } from '../icon';

type Props = { multiple?: boolean; onUploaded(pictures: LibraryPicture[]): void };

/** Sends the chosen or dropped files one by one. A refusal stays on screen, since it says what to do. */
export function PictureUpload({ multiple, onUploaded }: Props): ReactNode {
  const t = usePictureMessages().upload;
  const client = useQueryClient();
  const picker = useRef<HTMLInputElement>(null);
  const [progress, setProgress] = useState('');
  const [problems, setProblems] = useState<string[]>([]);
  const [isDraggedOver, setDraggedOver] = useState(false);

  async function send(chosen: FileList | null): Promise<void> {
    const files = [...(chosen ?? [])].slice(0, multiple ? undefined : 1);
    if (progress || files.length === 0) return;
    const added: LibraryPicture[] = [];
    setProblems([]);
    for (const [index, file] of files.entries()) {
      setProgress(t.sending(file.name) + (files.length > 1 ? ` (${index + 1}/${files.length})` : ''));
      try {
        added.push(await uploadPicture(file));
        void refreshAdmin(client);
      } catch (error) {
        setProblems((others) => [...new Set([...others, `${file.name}: ${errorSentence(error, t.failure)}`])]);
      }
    }
    setProgress('');
    // The dialog may have been closed, or the screen left, in the meantime.
    if (added.length === files.length && picker.current) onUploaded(added);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut, and the button does the same
    <div
      className={cx(
        'flex flex-wrap items-center gap-x-5 gap-y-3 rounded-panel border border-dashed border-line-strong p-4',
        isDraggedOver && 'bg-accent-tint',
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setDraggedOver(true);
      }}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setDraggedOver(false);
        void send(event.dataTransfer.files);
      }}
    >
      {/* Unless HEIC is named here, an iPhone converts its photos to JPEG. */}
      <input
        ref={picker}
        type="file"
        accept="image/*"
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          void send(target.files);
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
      <Button className="max-sm:w-full" busy={progress !== ''} onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        {multiple ? t.many : t.one}
      </Button>
      <p role="status" className="min-w-0 flex-1 basis-56 text-sm text-muted wrap-anywhere">
        {progress || (
          <>
            {t.hint(MAX_PICTURE_BYTES / MIB)} <span className="pointer-coarse:hidden">{t.drop}</span>
          </>
        )}
      </p>
      {problems.map((problem) => (
        <p key={problem} role="alert" className="w-full text-sm text-danger wrap-anywhere">
          {problem}
        </p>
      ))}
    </div>
  );
}
