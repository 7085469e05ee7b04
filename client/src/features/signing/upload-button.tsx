import { MIB } from '@shared/rules/limits';
import { MAX_SIGNED_BYTES } from '@shared/rules/signing';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { useSigningMessages } from './messages';

const MEGABYTES = MAX_SIGNED_BYTES / MIB;

type Props = { isFirst: boolean; busy: boolean; error?: string; onChoose(body: FormData): void };

/** Choosing a file sends it. The chooser has no filter, because phones grey out a .p7m under any. */
export function UploadButton({ isFirst, busy, error, onChoose }: Props): ReactNode {
  const t = useSigningMessages();
  const input = useRef<HTMLInputElement>(null);
  const hintId = useId();
  const [isTooLarge, setIsTooLarge] = useState(false);
  const problem = isTooLarge ? t.tooLarge(MEGABYTES) : error;

  function choose(file: File): void {
    setIsTooLarge(file.size > MAX_SIGNED_BYTES);
    if (file.size > MAX_SIGNED_BYTES) return;
    const body = new FormData();
    body.set('file', file);
    onChoose(body);
  }

  return (
    <div className="grid gap-2">
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) choose(target.files[0]);
          // Otherwise choosing the same file again, once signed, would go unnoticed.
          target.value = '';
        }}
      />
      <Button
        variant={isFirst ? 'primary' : 'secondary'}
        busy={busy}
        aria-describedby={hintId}
        onClick={() => input.current?.click()}
      >
        <Icon name="upload" />
        {isFirst ? t.upload : t.another}
      </Button>
      <p id={hintId} className="text-sm text-muted">
        {t.rules(MEGABYTES)}
      </p>
      {problem && (
        <p role="alert" className="text-sm text-danger">
          {problem}
        </p>
      )}
    </div>
  );
}
