import { MAX_LENGTH } from '@shared/rules/limits';
import { type ReactNode, useId, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { usePasskeyMessages } from './messages';

type Props = { passkey: { id: string; name: string }; onClose(): void };

export function RenameDialog({ passkey, onClose }: Props): ReactNode {
  const t = usePasskeyMessages();
  const common = useCommonMessages();
  const formId = useId();
  const [name, setName] = useState(passkey.name);
  const rename = useChange({
    send: () => api(`/api/admin/passkeys/${passkey.id}`, { method: 'PATCH', body: { name } }),
    success: () => ({ title: t.own.renamed }),
    failure: t.own.renameFailure,
    onSuccess: onClose,
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="narrow"
      title={t.own.renameTitle}
      footer={
        <>
          <Button variant="ghost" onClick={onClose}>
            {common.cancel}
          </Button>
          <Button type="submit" form={formId} busy={rename.isPending}>
            {t.own.save}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          if (name.trim()) rename.mutate();
        }}
      >
        <TextField
          label={t.name}
          autoComplete="off"
          maxLength={MAX_LENGTH.name}
          value={name}
          onChange={({ target }) => setName(target.value)}
          error={name.trim() ? undefined : t.nameMissing}
        />
      </form>
    </Dialog>
  );
}
