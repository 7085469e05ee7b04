import { MODULE_IDS } from '@shared/rules/modules';
import { formatNumber, parseCount } from '@shared/rules/numbers';
import { lazy, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Sender } from '@/lib/booking';
import { trackStep } from '@/lib/funnel';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { Fort } from '@/ui/fort';
import { BASTION_LABELS } from '@/ui/fort-plan';
import { OnDemand } from '@/ui/on-demand';
import { useQuoteMessages } from './messages';
import { ModuleChoice } from './module-choice';
import type { ModuleChoiceState } from './use-module-choice';

const QuoteDialog = lazy(() => import('./quote-dialog').then(({ QuoteDialog }) => ({ default: QuoteDialog })));

type Props = {
  choice: ModuleChoiceState;
  /** As typed, here or in the calculator. */
  endpoints: string | null;
  onEndpointsChange(typed: string | null): void;
  onSent(sender: Sender): void;
};

export function Configurator({ choice, endpoints, onEndpointsChange, onSent }: Props): ReactNode {
  const t = useQuoteMessages().configurator;
  const language = useLanguage();
  const { modules, setModules, suggestion } = choice;
  const [isOpen, setOpen] = useState(false);
  const choices = useRef<HTMLFieldSetElement>(null);
  const chosen = modules.filter(({ selected }) => selected);
  const count = parseCount(endpoints ?? '');
  const hasChosen = chosen.length > 0;

  useEffect(() => {
    if (hasChosen) trackStep('quote', 'chosen');
  }, [hasChosen]);

  function request(): void {
    // The dialog doesn't show the options, so a wrong one is mended here, where its message is.
    const wrong = choices.current?.querySelector<HTMLElement>('[aria-invalid]');
    if (wrong) wrong.focus();
    else setOpen(true);
  }

  function undoSuggestion(): void {
    suggestion?.undo?.();
    // The button goes away with its notice.
    choices.current?.querySelector('input')?.focus();
  }

  function startOver(sender: Sender): void {
    setOpen(false);
    choice.reset();
    onEndpointsChange(null);
    onSent(sender);
  }

  return (
    <div className="items-start gap-x-12 lg:grid lg:grid-cols-12">
      <fieldset ref={choices} className="grid min-w-0 gap-2 max-lg:**:scroll-mb-32 lg:col-span-7">
        <legend className="mb-3 font-semibold">
          {t.modules} {count ? t.forEndpoints(formatNumber(count, language)) : null}
        </legend>
        {suggestion && (
          <div className="mb-2 flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-l-2 border-accent-ink pl-4 text-base">
            <p className="grow basis-64">{suggestion.undo ? t.added(suggestion.added) : t.suggested}</p>
            {suggestion.undo && (
              <Button variant="secondary" onClick={undoSuggestion}>
                {t.undo}
              </Button>
            )}
          </div>
        )}
        {modules.map((module, index) => (
          <ModuleChoice key={module.id} module={module} onChange={(next) => setModules(modules.with(index, next))} />
        ))}
      </fieldset>
      {/* Beside the list on a wide screen, and a bar below it on a narrow one: the plan is always in view. */}
      <div className="above-bottom-bar sticky flex items-center gap-4 bg-surface max-lg:bottom-[var(--bottom-bar,0px)] max-lg:mt-4 max-lg:border-t max-lg:py-3 lg:top-20 lg:col-span-5 lg:flex-col lg:items-stretch">
        <Fort
          filled={chosen.map(({ id }) => MODULE_IDS.indexOf(id))}
          labels={BASTION_LABELS}
          className="shrink-0 max-lg:-m-3 max-lg:size-32 max-lg:[&_path]:[vector-effect:non-scaling-stroke] max-lg:[&_text]:hidden lg:max-h-[calc(100dvh-15rem-var(--bottom-bar,0px))]"
        />
        <div className="grid min-w-0 grow gap-2 lg:gap-3 lg:text-center">
          <p role="status" className="text-sm lg:text-base">
            {chosen.length > 0 ? <strong>{t.chosen(chosen.length, modules.length)}</strong> : t.nothingChosen}
          </p>
          <Button aria-haspopup="dialog" disabled={chosen.length === 0} onClick={request} className="px-2">
            {t.request}
          </Button>
        </div>
      </div>
      {/* Fetched at once, since the configurator itself is fetched only for an engaged visitor. */}
      <OnDemand when>
        <QuoteDialog
          open={isOpen}
          onOpenChange={setOpen}
          modules={chosen}
          endpoints={endpoints}
          onEndpointsChange={onEndpointsChange}
          onSent={startOver}
        />
      </OnDemand>
    </div>
  );
}
