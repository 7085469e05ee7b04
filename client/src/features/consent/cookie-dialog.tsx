import { type ReactNode, useState } from 'react';
import { type Choices, consentStore, cookieChoicesStore, saveConsent } from '@/lib/consent';
import { useStore } from '@/lib/store';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Switch } from '@/ui/toggle';
import { useConsentMessages } from './messages';

const OPTIONAL = ['analytics', 'marketing'] as const;

/** Mounted with each opening, so it starts from what is saved, not from toggles that were abandoned. */
function ChoicesForm(): ReactNode {
  const t = useConsentMessages();
  const [choices, setChoices] = useState<Choices>(consentStore.get() ?? { analytics: false, marketing: false });
  return (
    <div className="grid gap-4">
      <Switch {...t.necessary} checked disabled />
      {OPTIONAL.map((name) => (
        <Switch
          key={name}
          {...t[name]}
          checked={choices[name]}
          onChange={({ target }) => setChoices({ ...choices, [name]: target.checked })}
          className="border-t pt-2"
        />
      ))}
      <Button className="mt-3" onClick={() => saveConsent(choices)}>
        {t.save}
      </Button>
    </div>
  );
}

export function CookieDialog(): ReactNode {
  const t = useConsentMessages();
  const isOpen = useStore(cookieChoicesStore)?.open ?? false;
  return (
    <Dialog
      variant="narrow"
      open={isOpen}
      onOpenChange={(open) => cookieChoicesStore.set({ open })}
      title={t.title}
      description={t.description}
    >
      <ChoicesForm />
    </Dialog>
  );
}
