import type { ReactNode } from 'react';
import { contactPresetStore } from '@/lib/contact';
import { scrollToSection } from '@/lib/scroll';
import { useTexts } from '@/lib/texts';
import { Icon } from '@/ui/icon';

const SERVICES = ['soc', 'vapt', 'ai'] as const;

export function QuickRequests(): ReactNode {
  const { heading, titles } = useTexts('home').contact.quick;
  return (
    <div>
      <h3 className="mb-2 text-base font-semibold">{heading}</h3>
      <ul className="border-t">
        {SERVICES.map((service) => (
          <li key={service}>
            <button
              type="button"
              className="flex min-h-13 w-full items-center justify-between gap-4 border-b text-left text-base transition-colors hover:text-accent-ink"
              onClick={() => {
                contactPresetStore.set({ service, message: `${heading}: ${titles[service]}` });
                scrollToSection('contact-form');
              }}
            >
              {titles[service]}
              <Icon name="arrow-right" className="text-accent-ink max-lg:rotate-90" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
