import { inEitherLanguage } from '@shared/rules/composer';
import type { Language } from '@shared/rules/language';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { Dialog } from '@/ui/dialog';
import { SIGNATURE } from './api';
import { useConversationMessages } from './messages';
import { SignaturePanel } from './signature-panel';

/** What will follow the text. It can be changed without leaving the message. */
export function Signature({ language }: { language: Language }): ReactNode {
  const t = useConversationMessages().composer;
  const { data } = useQuery(adminQuery(SIGNATURE));
  const [isEditing, setEditing] = useState(false);
  const signature = data && inEitherLanguage(data, language);
  return (
    <div className="-mt-2 flex items-start justify-between gap-4 text-sm text-muted">
      <p className="whitespace-pre-wrap py-1 wrap-anywhere">{signature === '' ? t.noSignature : signature}</p>
      <button type="button" className="link shrink-0 py-1" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        {signature === '' ? t.addSignature : t.editSignature}
      </button>
      <Dialog open={isEditing} onOpenChange={setEditing} title={t.signature}>
        <SignaturePanel onSaved={() => setEditing(false)} />
      </Dialog>
    </div>
  );
}
