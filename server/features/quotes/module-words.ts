import type { Language } from '@shared/rules/language';
import type { SelectedModule } from '@shared/rules/modules';
import { MODULES } from '@shared/rules/modules';

const SWITCH = { on: { it: 'Sì', en: 'Yes' }, off: { it: 'No', en: 'No' } };

function moduleInWords({ id, config }: SelectedModule, language: Language): string {
  const { name, options } = MODULES[id];
  const chosen = Object.entries(options).map(([key, option]) => {
    const value = config[key] ?? option.initial;
    const choice = option.type === 'choice' ? option.choices[String(value)]?.[language] : undefined;
    const plain = typeof value === 'boolean' ? SWITCH[value ? 'on' : 'off'][language] : String(value) || '–';
    return `${option.label[language]}: ${choice ?? plain}`;
  });
  return `${name[language]} (${chosen.join('; ')})`;
}

/** The selected modules with their options, one a line. */
export function modulesInWords(modules: SelectedModule[], language: Language): string {
  return modules
    .filter(({ selected }) => selected)
    .map((module) => moduleInWords(module, language))
    .join('\n');
}
