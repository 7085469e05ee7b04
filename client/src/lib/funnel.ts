import type { Funnel, FunnelStep } from '@shared/rules/analytics';
import { createStore } from './store';

/** The latest step towards a request. Without consent no tracker listens, and it goes nowhere. */
export const funnelStore = createStore<{ funnel: Funnel; step: FunnelStep } | null>(null);

export function trackStep(funnel: Funnel, step: FunnelStep): void {
  funnelStore.set({ funnel, step });
}
