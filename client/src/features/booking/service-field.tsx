import { SERVICE_NAMES, SERVICES } from '@shared/rules/services';
import type { ComponentProps, ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { SelectField } from '@/ui/field';

export function ServiceField(props: Omit<ComponentProps<typeof SelectField>, 'label'>): ReactNode {
  const { fields } = useCommonMessages();
  const language = useLanguage();
  return (
    <SelectField {...props} label={fields.service} required>
      {SERVICES.map((id) => (
        <option key={id} value={id}>
          {SERVICE_NAMES[id][language]}
        </option>
      ))}
    </SelectField>
  );
}
