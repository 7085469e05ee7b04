import type { ScopeChoice, ScopedService } from '@shared/rules/scope';
import { createStore, type Store } from '@/lib/store';

/** An answer to the form's first question, and an opening message. */
export type ScopePreset = { choice?: ScopeChoice<'targets'> | ScopeChoice<'processes'>; message?: string };

/** What each service's form should fill in. */
export const scopePresetStores: Record<ScopedService, Store<ScopePreset | null>> = {
  vapt: createStore<ScopePreset | null>(null),
  ai: createStore<ScopePreset | null>(null),
};
