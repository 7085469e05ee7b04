import { defineMessages } from '@/lib/i18n';

export const useListMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
