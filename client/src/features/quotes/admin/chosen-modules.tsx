import { MODULES, type ModuleConfig, type ModuleOption, type SelectedModule } from '@shared/rules/modules';
import { formatNumber } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { useQuoteAdminMessages } from './messages';

export function ChosenModules({ modules }: { modules: SelectedModule[] }): ReactNode {
  const t = useQuoteAdminMessages();
  const language = useLanguage();

  function wording(option: ModuleOption, value: ModuleConfig[string] = option.initial): string {
    if (typeof value === 'boolean') return value ? t.yes : t.no;
    if (typeof value === 'number') return formatNumber(value, language);
    return (option.type === 'choice' && option.choices[value]?.[language]) || value || '–';
  }

  return (
    <DrawerSection title={t.modules}>
      <ul className="border-t text-sm">
        {modules.map(({ id, config }) => (
          <li key={id} className="border-b py-2.5">
            <p className="font-medium">{MODULES[id].name[language]}</p>
            {Object.entries(MODULES[id].options).map(([key, option]) => (
              <p key={key} className="flex justify-between gap-4">
                <span className="shrink-0 text-muted">{option.label[language]}</span>{' '}
                <span className="min-w-0 whitespace-pre-wrap text-right">{wording(option, config[key])}</span>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </DrawerSection>
  );
}
