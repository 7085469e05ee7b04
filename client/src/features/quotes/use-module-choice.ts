import { defaultModuleConfig, MODULE_IDS, MODULES, type SelectedModule } from '@shared/rules/modules';
import { useEffect, useEffectEvent, useState } from 'react';
import { takeSuggestedModules } from '@/lib/configurator-link';
import { formDrafts, useDraftState } from '@/lib/form-drafts';

const DRAFT_KEY = '/api/soc-quotes#modules';

const UNTOUCHED: SelectedModule[] = MODULE_IDS.map((id) => ({
  id,
  name: MODULES[id].name.it,
  selected: false,
  config: defaultModuleConfig(id),
}));

export type ModuleChoiceState = {
  modules: SelectedModule[];
  setModules(modules: SelectedModule[]): void;
  reset(): void;
  /** What a link has added. `undo` is there if the visitor had a choice of their own to go back to. */
  suggestion: { added: number; undo?(): void } | null;
};

/** The configurator's modules. Those that a link suggests join the visitor's own, whose options stay as they were. */
export function useModuleChoice(onSuggested: () => void): ModuleChoiceState {
  const [modules, setModules] = useDraftState(DRAFT_KEY, UNTOUCHED);
  const [suggestion, setSuggestion] = useState<ModuleChoiceState['suggestion']>(null);

  function replace(next: SelectedModule[]): void {
    setModules(next);
    setSuggestion(null);
  }

  const followLink = useEffectEvent(() => {
    const suggested = takeSuggestedModules();
    if (suggested.length === 0) return;
    onSuggested();
    // The draft has not reached `modules` yet.
    const own: SelectedModule[] = formDrafts.get(DRAFT_KEY)?.value ?? UNTOUCHED;
    const added = own.filter(({ id, selected }) => !selected && suggested.includes(id));
    if (added.length === 0) return;
    setModules(own.map((module) => (added.includes(module) ? { ...module, selected: true } : module)));
    setSuggestion({ added: added.length, undo: own.some(({ selected }) => selected) ? () => replace(own) : undefined });
  });
  useEffect(() => followLink(), []);

  return { modules, setModules, reset: () => replace(UNTOUCHED), suggestion };
}
