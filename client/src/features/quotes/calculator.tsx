import { formatNumber, parseCount } from '@shared/rules/numbers';
import { CALCULATOR_MAX_ENDPOINTS, clampEndpoints } from '@shared/rules/pricing';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLanguage } from '@/lib/i18n';
import { ContactButton } from '@/ui/action-buttons';
import { Button, IconButton } from '@/ui/button';
import { Field } from '@/ui/field';
import { EstimateSheet } from './estimate-sheet';
import { useQuoteMessages } from './messages';

const INITIAL = '10';

type Props = { endpoints: string | null; onEndpointsChange(typed: string): void; onConfigure(endpoints: number): void };

export function Calculator({ endpoints, onEndpointsChange: setTyped, onConfigure }: Props): ReactNode {
  const t = useQuoteMessages().calculator;
  const language = useLanguage();
  const typed = endpoints ?? INITIAL;
  const input = useRef<HTMLInputElement>(null);
  // The prerendered field can be typed in before the page's scripts arrive.
  useEffect(() => {
    if (input.current && input.current.value !== INITIAL) setTyped(input.current.value);
  }, [setTyped]);

  const count = parseCount(typed) ?? Number.parseInt(typed, 10);
  const priced = clampEndpoints(count);
  const isOverLimit = count > CALCULATOR_MAX_ENDPOINTS;
  const wanted = isOverLimit ? count : priced;
  const wantedText = formatNumber(wanted, language);
  const step = (by: number) => (): void => setTyped(String(Math.max(1, wanted + by)));

  return (
    <div className="grid gap-x-8 gap-y-6 lg:grid-cols-12 lg:grid-rows-[auto_1fr]">
      <div className="min-w-0 lg:col-span-4">
        <Field label={t.endpoints} hint={t.hint(CALCULATOR_MAX_ENDPOINTS)}>
          {(control) => (
            <div className="flex gap-2">
              <IconButton icon="minus" label={t.fewer} onClick={step(-1)} className="size-14 border-line-strong" />
              <input
                {...control}
                ref={input}
                inputMode="numeric"
                autoComplete="off"
                maxLength={7}
                value={typed}
                onChange={(event) => setTyped(event.target.value)}
                onBlur={() => setTyped(String(wanted))}
                className="control type-figure py-0 text-center"
              />
              <IconButton icon="plus" label={t.more} onClick={step(1)} className="size-14 border-line-strong" />
            </div>
          )}
        </Field>
      </div>
      <div className="min-w-0 lg:col-span-7 lg:col-start-6 lg:row-span-2">
        <EstimateSheet endpoints={priced} customFor={isOverLimit ? wantedText : null} />
      </div>
      <div className="flex flex-col gap-3 lg:col-span-4">
        <Button onClick={() => onConfigure(wanted)}>{t.carry(wantedText)}</Button>
        <ContactButton variant="secondary" service="soc" message={t.contactMessage(wantedText)}>
          {t.contact}
        </ContactButton>
      </div>
    </div>
  );
}
