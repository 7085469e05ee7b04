import type { Language } from '@shared/rules/language';
import { formatEuros } from '@shared/rules/numbers';
import { itemLine, itemName, type OfferLine } from '@shared/rules/offers';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { PRICE_LIST_PATH } from './api';
import { useOfferAdminMessages } from './messages';

type Props = { offerLanguage: Language; disabled: boolean; onPick(line: OfferLine): void };

export function PricePicker({ offerLanguage, disabled, onPick }: Props): ReactNode {
  const t = useOfferAdminMessages().prices;
  const language = useLanguage();
  const [open, setOpen] = useState(false);
  const { data } = useQuery(adminQuery(PRICE_LIST_PATH));
  if (!data) return null;
  return (
    <>
      <Button variant="secondary" disabled={disabled} aria-expanded={open} onClick={() => setOpen(!open)}>
        {t.pick}
      </Button>
      {open && !disabled && (
        <ul className="basis-full divide-y rounded-panel border bg-surface">
          {[...data.items, ...data.socItems].map((item, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: items have no id, and these rows hold no state
            <li key={index}>
              <button
                type="button"
                className="flex min-h-11 w-full items-center gap-4 px-4 py-2 text-left text-sm hover:bg-raised"
                onClick={() => {
                  setOpen(false);
                  onPick(itemLine(item, offerLanguage));
                }}
              >
                <span className="wrap-anywhere grow">{itemName(item, offerLanguage)}</span>
                <span className="whitespace-nowrap text-muted tabular-nums">
                  {item.unitCents === null ? t.none : formatEuros(item.unitCents, language)}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
