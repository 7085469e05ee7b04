import { logoLookForm, type Settings } from '@shared/forms/settings';
import { MIB } from '@shared/rules/limits';
import { MAX_LOGO_BYTES } from '@shared/rules/logo';
import { useQueryClient } from '@tanstack/react-query';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { showSaved } from '@/lib/admin/settings';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { useSite } from '@/lib/site';
import { toast } from '@/lib/toast';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { SettingsForm } from '@/ui/admin/settings-form';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Logo } from '@/ui/logo';
import { Checkbox } from '@/ui/toggle';
import { useSettingsMessages } from './messages';

function sendLogo(file: File | null): Promise<Settings['logo']> {
  if (!file) return api('/api/admin/logo', { method: 'DELETE' });
  const body = new FormData();
  body.set('logo', file);
  return api('/api/admin/logo', { method: 'PUT', body });
}

export function LogoPanel(): ReactNode {
  const t = useSettingsMessages().logo;
  const common = useCommonMessages();
  const client = useQueryClient();
  const hasLogo = useSite().logo.image !== null;
  const picker = useRef<HTMLInputElement>(null);
  const [isRemoving, setRemoving] = useState(false);
  const change = useChange({
    send: sendLogo,
    success: ({ image }) => ({ title: image ? t.saved : t.removed }),
    failure: t.failure,
    onSuccess(logo): void {
      showSaved(client, 'logo', logo);
      setRemoving(false);
    },
  });

  function upload({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // So that choosing the same file again counts as a change.
    target.value = '';
    if (!file) return;
    if (file.size <= MAX_LOGO_BYTES) change.mutate(file);
    else toast({ variant: 'destructive', title: common.error, description: t.tooLarge(MAX_LOGO_BYTES / MIB) });
  }

  return (
    <>
      <p className="max-w-prose text-base text-muted">{t.description(MAX_LOGO_BYTES / MIB)}</p>
      <div className="mt-6 grid grid-cols-1 gap-4 sm:grid-cols-2">
        {(['dark', 'light'] as const).map((theme) => (
          <figure key={theme}>
            <div className={`${theme} flex h-24 items-center rounded-panel border bg-bg px-6 text-text`}>
              <Logo />
            </div>
            <figcaption className="mt-1.5 text-sm text-muted">{t[theme]}</figcaption>
          </figure>
        ))}
      </div>
      <div className="mt-6 mb-6 flex flex-wrap gap-3">
        <input ref={picker} type="file" accept="image/png,image/jpeg,image/webp" hidden onChange={upload} />
        <Button
          variant={hasLogo ? 'secondary' : 'primary'}
          busy={change.isPending}
          onClick={() => picker.current?.click()}
        >
          <Icon name="upload" />
          {hasLogo ? t.replace : t.upload}
        </Button>
        {hasLogo && (
          <Button variant="danger" onClick={() => setRemoving(true)}>
            {t.remove}
          </Button>
        )}
      </div>
      {hasLogo && (
        <SettingsForm section="logo" schema={logoLookForm} toValues={() => ({ image: undefined })}>
          {({ field }) => (
            <>
              <Checkbox {...t.withName} {...field('withName')} />
              <Checkbox {...t.onWhite} {...field('onWhite')} />
            </>
          )}
        </SettingsForm>
      )}
      <ConfirmDialog
        open={isRemoving}
        onOpenChange={setRemoving}
        title={t.removeQuestion}
        description={t.removeEffect}
        confirmLabel={t.remove}
        busy={change.isPending}
        onConfirm={() => change.mutate(null)}
      />
    </>
  );
}
