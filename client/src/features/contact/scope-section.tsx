import type { ScopedService } from '@shared/rules/scope';
import type { ReactNode } from 'react';
import { scrollToSection } from '@/lib/scroll';
import { useTexts } from '@/lib/texts';
import { BookingButton } from '@/ui/action-buttons';
import { Button, type ButtonProps } from '@/ui/button';
import { lazyPart } from '@/ui/hydrate-later';
import { Section } from '@/ui/section';
import { type ScopePreset, scopePresetStores } from './scope-preset';

const ScopeForm = lazyPart(() => import('./scope-form').then((m) => m.ScopeForm));

const FORM_ID = 'request-form';

type ButtonOfService = Omit<ButtonProps, 'onClick'> & ScopePreset & { service: ScopedService };

/** Leads to the form of the page's `ScopeSection`, and presets it. */
export function ScopeButton({ service, choice, message, ...props }: ButtonOfService): ReactNode {
  function goToForm(): void {
    scopePresetStores[service].set({ choice, message });
    scrollToSection(FORM_ID);
  }
  return <Button onClick={goToForm} {...props} />;
}

/** The last section of a service's page: the call, and beside it the service's own form. */
export function ScopeSection({ service }: { service: ScopedService }): ReactNode {
  const { title, text } = useTexts(service).closing;
  return (
    <Section id="request" className="group/request grid items-start gap-x-8 gap-y-10 lg:grid-cols-12">
      <div className="min-w-0 lg:sticky lg:top-28 lg:col-span-5 lg:pr-12">
        <h2 className="type-h2">{title}</h2>
        <p className="type-lead mt-4">{text}</p>
        {/* Once the form is sent, the button that takes its place has the details filled in. */}
        <BookingButton
          service={service}
          variant="secondary"
          className="mt-8 group-has-data-sent/request:hidden max-sm:w-full"
        />
      </div>
      <div id={FORM_ID} className="min-w-0 rounded-panel border bg-surface p-5 outline-none sm:p-8 lg:col-span-7">
        <ScopeForm service={service} />
      </div>
    </Section>
  );
}
