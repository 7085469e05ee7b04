import type { Language } from '@shared/rules/language';
import { KIB, MIB } from '@shared/rules/limits';
import { formatNumber } from '@shared/rules/numbers';
import type { MessageFile } from '@shared/schema';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/admin/download';
import { errorSentence } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { toast } from '@/lib/toast';
import { Icon } from '@/ui/icon';
import { useConversationMessages } from './messages';

function sizeInWords(size: number, language: Language): string {
  return size < MIB
    ? `${formatNumber(Math.ceil(size / KIB), language)} kB`
    : `${formatNumber(size / MIB, language, 1)} MB`;
}

type Props = { files: MessageFile[]; onRemove?(file: MessageFile): void };

/** Attachments, which are only ever downloaded. A long name wraps, so that its extension is always in sight. */
export function Files({ files, onRemove }: Props): ReactNode {
  const t = useConversationMessages().files;
  const language = useLanguage();
  const download = useMutation({
    mutationFn: ({ id }: MessageFile) => saveFile(`/api/admin/message-files/${id}`),
    onError: (error) =>
      toast({ variant: 'destructive', title: t.notDownloaded, description: errorSentence(error, '') }),
  });
  if (files.length === 0) return null;
  return (
    <ul aria-label={t.title} className="flex flex-wrap gap-2 text-sm">
      {files.map((file) => (
        <li key={file.id} className="flex min-w-0 rounded-control border border-line-strong">
          <button
            type="button"
            aria-label={t.download(file.name)}
            className="flex min-h-9 min-w-0 items-center gap-2 px-2.5 py-1 text-left transition-colors hover:bg-raised"
            onClick={() => download.mutate(file)}
          >
            <Icon name="download" className="size-4 shrink-0 text-muted" />
            <span className="wrap-anywhere">{file.name}</span>
            <span className="shrink-0 text-xs text-muted tabular-nums">{sizeInWords(file.size, language)}</span>
          </button>
          {onRemove && (
            <button
              type="button"
              aria-label={t.remove(file.name)}
              className="grid w-9 shrink-0 place-items-center border-l transition-colors hover:bg-raised"
              onClick={() => onRemove(file)}
            >
              <Icon name="close" className="size-4" />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
