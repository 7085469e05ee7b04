import { MODULES, type SelectedModule } from '@shared/rules/modules';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Checkbox } from '@/ui/toggle';
import { useQuoteMessages } from './messages';
import { ModuleOptionField } from './module-option';

type Props = { module: SelectedModule; onChange(module: SelectedModule): void };

/** A module's card in the configurator: a click anywhere on its head toggles it, and its options open below. */
export function ModuleChoice({ module, onChange }: Props): ReactNode {
  const t = useQuoteMessages().configurator;
  const language = useLanguage();
  const { id, selected, config } = module;
  const name = MODULES[id].name[language];
  const options = Object.entries(MODULES[id].options);
  return (
    <div
      className={cx(
        'rounded-panel border transition-colors',
        selected ? 'border-accent-ink bg-accent-tint' : 'bg-bg hover:border-line-strong',
      )}
    >
      <Checkbox
        label={<span className="font-semibold after:absolute after:inset-0">{name}</span>}
        hint={t.summaries[id]}
        checked={selected}
        onChange={(event) => onChange({ ...module, selected: event.target.checked })}
        className="relative isolate px-4 pt-1 pb-3 [&_input]:z-1 [&_svg]:z-1"
      />
      {selected && options.length > 0 && (
        <fieldset aria-label={name} className="grid min-w-0 gap-x-6 gap-y-3 px-4 pb-4 sm:grid-cols-2 sm:pl-13">
          {options.map(([key, option]) => (
            <ModuleOptionField
              key={key}
              option={option}
              value={config[key] ?? option.initial}
              onChange={(value) => onChange({ ...module, config: { ...config, [key]: value } })}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}
