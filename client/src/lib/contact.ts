import type { Service } from '@shared/rules/services';
import { useLocation } from 'wouter';
import { scrollToSection } from './scroll';
import { createStore } from './store';

export type ContactPreset = { service: Service; message?: string };

/** What the contact form should fill in. The form empties this once it has. */
export const contactPresetStore = createStore<ContactPreset | null>(null);

/** Takes the visitor to the contact section, by way of the home page if they are elsewhere. */
export function useGoToContact(): (preset?: ContactPreset) => void {
  const [path, navigate] = useLocation();
  return (preset) => {
    if (preset) contactPresetStore.set(preset);
    // On a phone the form is a screen below its heading, and someone who has chosen a service should see it.
    const section = preset ? 'contact-form' : 'contact';
    if (path === '/') scrollToSection(section);
    else navigate('/', { state: { section } });
  };
}
