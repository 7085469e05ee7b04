import { fillName, inEitherLanguage, withPlaceholders } from '@shared/rules/composer';
import type { Language } from '@shared/rules/language';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { isCandidate, type Recipient } from '../api';
import { useConversationMessages } from '../messages';
import { type EditedReply, ReplyEditor } from './editor';

type Props = {
  recipient: Recipient;
  language: Language;
  /** The message so far, which can be saved as a reply. */
  written: string;
  onChoose(text: string): void;
};

const BLANK = { name: '', text: { it: '', en: '' } };

function Picker({ recipient, language, written, onChoose, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useConversationMessages().replies;
  const area = isCandidate(recipient.path) ? 'hiring' : 'sales';
  const path = `/api/admin/saved-replies/${area}` as const;
  const { data: replies, error, refetch } = useQuery(adminQuery(path));
  const [edited, setEdited] = useState<EditedReply>();
  const saveWritten = (): void =>
    setEdited({ ...BLANK, text: { ...BLANK.text, [language]: withPlaceholders(written, recipient, language) } });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t.title}
      description={t.lead[area]}
      footer={
        <>
          {written.trim() && (
            <Button variant="secondary" size="sm" onClick={saveWritten}>
              {t.addThis}
            </Button>
          )}
          <Button variant="secondary" size="sm" onClick={() => setEdited(BLANK)}>
            {t.add}
          </Button>
        </>
      }
    >
      {!replies && (error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />)}
      {replies?.length === 0 && <EmptyState title={t.empty} description={t.emptyText} />}
      {Boolean(replies?.length) && (
        <ul className="-my-3 text-sm">
          {replies?.map((reply) => {
            const text = fillName(inEitherLanguage(reply.text, language), recipient);
            return (
              <li key={reply.id} className="flex items-center gap-4 not-first:border-t">
                <button
                  type="button"
                  className="-ml-3 min-w-0 grow p-3 text-left transition-colors hover:bg-raised"
                  onClick={() => {
                    onChoose(text);
                    onClose();
                  }}
                >
                  <span className="font-semibold wrap-anywhere">{reply.name}</span>{' '}
                  {!reply.text[language] && (
                    <span className="ml-1 text-xs text-warning">{t.onlyIn[language === 'it' ? 'en' : 'it']}</span>
                  )}
                  <span className="line-clamp-2 text-muted wrap-anywhere">{text}</span>
                </button>
                <button
                  type="button"
                  className="link shrink-0 py-3"
                  aria-label={`${t.edit}: ${reply.name}`}
                  onClick={() => setEdited(reply)}
                >
                  {t.edit}
                </button>
              </li>
            );
          })}
        </ul>
      )}
      {edited && (
        <ReplyEditor
          path={path}
          reply={replies?.find(({ id }) => id === edited.id) ?? { ...edited, id: undefined }}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Dialog>
  );
}

/** Saved replies are chosen, written and changed in one place: where they are used. */
export function SavedReplies(props: Props): ReactNode {
  const t = useConversationMessages().replies;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {isOpen && <Picker {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
