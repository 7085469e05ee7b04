import { defineMessages } from '@/lib/i18n';

export const useSettingsMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
