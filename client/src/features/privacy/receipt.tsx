import type { Language } from '@shared/rules/language';
import type { Outcome } from '@shared/rules/privacy';
import { erasureReceipt } from '@shared/rules/privacy-receipt';
import { type ReactNode, useRef, useState } from 'react';
import { copyText } from '@/lib/clipboard';
import { formatDate } from '@/lib/dates';
import { useSite } from '@/lib/site';
import { DrawerSection } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { usePrivacyDeskMessages } from './messages';

type Props = { id: string; receivedOn: string; doneAt: string; outcome: Outcome };

/** An erasure's receipt, at first in the person's language. */
export function Receipt({ id, receivedOn, doneAt, outcome }: Props): ReactNode {
  const t = usePrivacyDeskMessages().receipt;
  const { brand } = useSite().company;
  const [language, setLanguage] = useState(outcome.language);
  const [notice, setNotice] = useState('');
  const shown = useRef<HTMLParagraphElement>(null);
  const [received, done] = [formatDate(receivedOn, language), formatDate(doneAt, language)];
  const text = erasureReceipt({ id, brand, received, done, outcome }, language);

  async function copy(): Promise<void> {
    setNotice((await copyText(text, shown.current)) ? t.copied : t.selected);
  }

  return (
    <DrawerSection title={t.title}>
      <p ref={shown} lang={language} className="whitespace-pre-wrap rounded-panel border bg-bg p-4 text-sm">
        {text}
      </p>
      <div className="mt-3 flex flex-wrap items-center gap-2">
        <Button onClick={copy}>{t.copy}</Button>
        <SelectField
          label={t.language}
          hideLabel
          value={language}
          onChange={({ target }) => {
            setLanguage(target.value as Language);
            setNotice('');
          }}
        >
          <option value="it">Italiano</option>
          <option value="en">English</option>
        </SelectField>
        <p role="status" className="text-sm text-muted">
          {notice}
        </p>
      </div>
      <p className="mt-4 text-sm text-muted">{t.elsewhere}</p>
    </DrawerSection>
  );
}
