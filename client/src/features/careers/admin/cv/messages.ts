import { defineMessages } from '@/lib/i18n';

export const useCvMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
