import { MIB } from '@shared/rules/limits';
import { MAX_MESSAGE_FILE_BYTES, MAX_MESSAGE_FILES } from '@shared/rules/messages';
import type { MessageFile } from '@shared/schema';
import { useMutation } from '@tanstack/react-query';
import { api, errorSentence } from '@/lib/api';
import type { OwnerPath } from './api';
import { useConversationMessages } from './messages';

export type Uploads = { add(files: File[]): void; remove(id: string): void; isBusy: boolean; problems: string[] };

/** Uploads files one by one. One that is refused says why, and stops no other. */
export function useUploads(
  path: OwnerPath,
  attached: () => MessageFile[],
  attach: (file: MessageFile) => void,
): Uploads {
  const t = useConversationMessages().files;

  /** Answers what went wrong, if anything did. */
  async function upload(file: File): Promise<string | undefined> {
    const others = attached();
    const bytes = others.reduce((sum, { size }) => sum + size, file.size);
    if (file.size === 0) return t.empty(file.name);
    if (others.length >= MAX_MESSAGE_FILES) return t.tooMany(file.name, MAX_MESSAGE_FILES);
    if (bytes > MAX_MESSAGE_FILE_BYTES) return t.tooLarge(file.name, MAX_MESSAGE_FILE_BYTES / MIB);
    const body = new FormData();
    body.set('file', file);
    try {
      attach(await api(`${path}/message-files`, { body }));
    } catch (error) {
      return `${t.failure(file.name)} ${errorSentence(error, '')}`;
    }
  }

  const { mutate, isPending, data } = useMutation({
    scope: { id: `${path}/message-files` },
    async mutationFn(files: File[]): Promise<string[]> {
      const problems: (string | undefined)[] = [];
      for (const file of files) problems.push(await upload(file));
      return [...new Set(problems)].filter((problem) => problem !== undefined);
    },
  });
  // If this fails the file is still off the draft, and expires by itself.
  const removal = useMutation({
    mutationFn: (id: string) => api(`/api/admin/message-files/${id}`, { method: 'DELETE' }),
  });
  return { add: mutate, remove: removal.mutate, isBusy: isPending, problems: data ?? [] };
}
