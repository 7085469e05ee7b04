import { MAX_LENGTH } from '@shared/rules/limits';
import type { LoginOptions } from '@shared/schema';
import { startRegistration } from '@simplewebauthn/browser';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { refreshAdmin } from '@/lib/admin/query';
import { api } from '@/lib/api';
import { toast } from '@/lib/toast';
import { userQuery } from '@/lib/user';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { usePasskeyMessages } from './messages';
import { useObstacle, useProblemSentence } from './problems';

async function enrol(name: string): Promise<void> {
  const optionsJSON = await api('/api/admin/passkeys/options', { method: 'POST' });
  await api('/api/admin/passkeys', { body: { name, credential: await startRegistration({ optionsJSON }) } });
}

type Props = { mode: LoginOptions['passkeys']; action: string; variant: 'primary' | 'secondary' };

export function EnrolForm({ mode, action, variant }: Props): ReactNode {
  const t = usePasskeyMessages();
  const obstacle = useObstacle(mode);
  const sentenceOf = useProblemSentence();
  const client = useQueryClient();
  const [name, setName] = useState('');
  const { mutate, error, isPending } = useMutation({
    mutationFn: enrol,
    onSuccess(): void {
      setName('');
      toast({ title: t.own.added });
    },
    onSettled: () => Promise.all([refreshAdmin(client), client.invalidateQueries({ queryKey: userQuery.queryKey })]),
  });

  if (obstacle) return <p className="rounded-panel border bg-surface p-4 text-base">{obstacle}</p>;
  return (
    <form
      className="grid max-w-md grid-cols-1 justify-items-start gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(name.trim() || t.defaultName);
      }}
    >
      <TextField
        label={t.name}
        hint={t.nameHint}
        optional
        autoComplete="off"
        maxLength={MAX_LENGTH.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
        className="w-full"
      />
      <Button type="submit" variant={variant} busy={isPending}>
        {action}
      </Button>
      {error && (
        <p role="alert" className="text-base text-danger">
          {sentenceOf(error)}
        </p>
      )}
    </form>
  );
}
