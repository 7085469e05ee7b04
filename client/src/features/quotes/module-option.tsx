import { MAX_LENGTH, MAX_QUOTE_ENDPOINTS } from '@shared/rules/limits';
import type { ModuleConfig, ModuleOption } from '@shared/rules/modules';
import { formatNumber, parseCount } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { SelectField, TextField } from '@/ui/field';
import { Switch } from '@/ui/toggle';
import { useQuoteMessages } from './messages';

type Props = { option: ModuleOption; value: ModuleConfig[string]; onChange(value: ModuleConfig[string]): void };

/** The control for one option of a module. A count stays as typed: the server reads "1.200" too. */
export function ModuleOptionField({ option, value, onChange }: Props): ReactNode {
  const t = useQuoteMessages().configurator;
  const language = useLanguage();
  const label = option.label[language];
  const field = {
    label,
    value: String(value),
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };

  switch (option.type) {
    case 'switch':
      return (
        <Switch
          label={label}
          checked={value === true}
          onChange={(event) => onChange(event.target.checked)}
          className="sm:pt-6.5"
        />
      );
    case 'choice':
      return (
        <SelectField {...field}>
          {Object.entries(option.choices).map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name[language]}
            </option>
          ))}
        </SelectField>
      );
    case 'text':
      return <TextField {...field} optional hint={t.domainsHint} maxLength={MAX_LENGTH.url} autoCapitalize="none" />;
    case 'count': {
      const count = parseCount(field.value) ?? 0;
      const isValid = count >= 1 && count <= MAX_QUOTE_ENDPOINTS;
      const error = isValid ? undefined : t.badCount(formatNumber(MAX_QUOTE_ENDPOINTS, language));
      return <TextField {...field} inputMode="numeric" autoComplete="off" error={error} />;
    }
  }
}
